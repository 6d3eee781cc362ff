package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.print;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.report.Figures;
import queenslab.compare.results.Shard;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Division;

/** Times the units of a count one by one, on the thread's own clock. */
final class Units {
  private final int n;
  private final Division division;
  private final Division.UnitCounter counter;

  private record Timed(double seconds, long boards) {}

  Units(int n) {
    Counting.warmUp("bitboard");
    this.n = n;
    division = Division.of(Contenders.parse("bitboard"), Task.of(Puzzle.of(n), Goal.COUNT));
    counter = division.newCounter(() -> false);
  }

  private Timed count(int unit) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    long boards = counter.count(unit).orElseThrow();
    return new Timed((clock.getCurrentThreadCpuTime() - start) / 1e9, boards);
  }

  /** The shards take turns, so that a slow moment of the machine falls on all of them. */
  void shards(int count) {
    double[] seconds = new double[count];
    long sum = 0;
    for (int unit = 0; unit < division.units(); unit++) {
      Timed timed = count(unit);
      sum += timed.boards;
      for (int shard = 0; shard < count; shard++) {
        seconds[shard] += new Shard(shard + 1, count).owns(unit) ? timed.seconds : 0;
      }
    }
    Counting.check(n, sum);
    double mean = Arrays.stream(seconds).average().orElseThrow();
    print("The slowest shard", Arrays.stream(seconds).max().orElseThrow() / mean, "times the mean");
  }

  /** Random units' time for each board varies less than their time, so that is scaled up. */
  void estimate(double budget) {
    Random random = new Random(n);
    List<Timed> sample = new ArrayList<>();
    double seconds = 0;
    while (seconds < budget || sample.size() < 2) {
      sample.add(count(random.nextInt(division.units())));
      seconds = sample.stream().mapToDouble(Timed::seconds).sum();
    }
    double perBoard = seconds / sample.stream().mapToDouble(Timed::boards).sum();
    double squares =
        sample.stream()
            .mapToDouble(unit -> Math.pow(unit.seconds - perBoard * (double) unit.boards, 2))
            .sum();
    double error = Math.sqrt(squares * sample.size() / (sample.size() - 1)) / seconds;
    print(
        "n = " + n + ", from " + sample.size() + " units",
        perBoard * (double) PublishedCounts.of(n, false).orElseThrow() / 3600,
        "core-hours, standard error " + Figures.rounded(100 * error) + "%");
  }
}
