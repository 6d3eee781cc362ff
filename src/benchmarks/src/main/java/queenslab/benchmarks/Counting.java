package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;
import static queenslab.benchmarks.Benchmarks.seconds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Counting the empty board with bitboard, beside another project's counter. */
final class Counting {
  private static final int WARM_UP_SIZE = 15;
  private static final int WARM_UP_RUNS = 10;

  private Counting() {}

  /** The peer is a command that is given n, and prints its count and then its seconds. */
  static void againstPeer(int n, List<String> peer) throws IOException {
    warmUp("bitboard:simd");
    List<Double> ours = new ArrayList<>(List.of(time("bitboard:simd", n)));
    List<Double> theirs = new ArrayList<>();
    // From n = 18 the peer takes minutes, which is long enough to even out the machine's drift.
    for (int turn = 0; turn < (n < 18 ? 3 : 1); turn++) {
      theirs.add(timePeer(peer, n));
      ours.add(time("bitboard:simd", n));
    }
    print("n = " + n + ", bitboard:simd", median(ours), "s");
    print("The peer", median(theirs), "s");
    print("The peer", median(theirs) / median(ours), "times ours");
  }

  private static double timePeer(List<String> command, int n) throws IOException {
    Process process =
        new ProcessBuilder(Stream.concat(command.stream(), Stream.of("" + n)).toList())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String[] answer = new String(process.getInputStream().readAllBytes(), UTF_8).split("\\s+", -1);
    check(n, Long.parseLong(answer[0]));
    return Double.parseDouble(answer[1]);
  }

  static void warmUp(String contender) {
    for (int run = 0; run < WARM_UP_RUNS; run++) {
      time(contender, WARM_UP_SIZE);
    }
  }

  private static double time(String contender, int n) {
    Task task = Task.of(Puzzle.of(n), Goal.COUNT);
    return seconds(() -> check(n, Contender.parse(contender).run(task).count().orElseThrow()));
  }

  static void check(int n, long count) {
    require(count == PublishedCounts.of(n, false).orElseThrow(), count + " for n = " + n);
  }
}
