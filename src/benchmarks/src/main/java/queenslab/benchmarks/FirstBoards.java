package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;
import static queenslab.benchmarks.Benchmarks.seconds;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import queenslab.compare.report.Figures;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.text.Text;

/** Finding one board of a large size. */
final class FirstBoards {
  private FirstBoards() {}

  static void choco() {
    double slowest = 0;
    int slowestSize = 0;
    for (int n = 4; n <= 1000; n++) {
      double search = verified("choco:tuned", n).search().toNanos() / 1e9;
      slowestSize = search > slowest ? n : slowestSize;
      slowest = Math.max(slowest, search);
    }
    print("choco:tuned, slowest search of n = 4..1000", slowest, "s, at n = " + slowestSize);
    Outcome stock =
        Contender.parse("choco:stock")
            .run(
                Task.of(Puzzle.of(200), Goal.FIRST),
                Limits.NONE.withTime(Duration.ofSeconds(20)),
                board -> {});
    System.out.println("choco:stock, n = 200, within 20 s: " + stock.reason());
  }

  /** Plain first-fail with random values runs between two runs of tuned. */
  static void large(int n) {
    verified("choco:tuned", 1500);
    double before = seconds(() -> verified("choco:tuned", n));
    double plain = seconds(() -> verified("choco:random", n));
    double tuned = Math.max(before, seconds(() -> verified("choco:tuned:seed=1", n)));
    print("n = " + n + ", choco:tuned, the slower of two seeds", tuned, "s");
    print("choco:random", plain, "s, or " + Figures.rounded(plain / tuned) + " times as long");
  }

  static void overshoot(String contender, int n) {
    Contender.parse(contender).run(Task.of(Puzzle.of(4), Goal.FIRST));
    Limits second = Limits.NONE.withTime(Duration.ofSeconds(1));
    double taken =
        seconds(
            () ->
                Contender.parse(contender)
                    .run(Task.of(Puzzle.of(n), Goal.FIRST), second, board -> {}));
    print(contender + ", n = " + n + ", with a limit of 1 s", taken, "s");
  }

  static void minConflicts() {
    Map<Integer, List<Double>> times = new TreeMap<>();
    verified("min-conflicts", 100_000);
    for (int seed = 0; seed < 3; seed++) {
      String name = "min-conflicts:seed=" + seed;
      for (int n = 100_000; n <= 10_000_000; n *= 10) {
        int size = n;
        times.computeIfAbsent(n, key -> new ArrayList<>()).add(seconds(() -> verified(name, size)));
      }
    }
    times.forEach(
        (n, samples) ->
            print("n = " + Text.number(n) + ", verified, median of 3 seeds", median(samples), "s"));
  }

  private static Outcome verified(String contender, int n) {
    Puzzle puzzle = Puzzle.of(n);
    Outcome outcome =
        Contender.parse(contender)
            .run(
                Task.of(puzzle, Goal.FIRST),
                Limits.NONE,
                board -> require(Verifier.check(puzzle, board).isEmpty(), "n = " + n));
    require(outcome.found() == 1, "no board for n = " + n);
    return outcome;
  }
}
