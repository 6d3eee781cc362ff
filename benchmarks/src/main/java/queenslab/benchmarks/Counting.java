package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;
import static queenslab.benchmarks.Benchmarks.seconds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.internal.check.PublishedCounts;
import queenslab.compare.internal.report.Figures;
import queenslab.compare.internal.results.Shard;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Division;

/** Counting the empty board with bitboard. */
final class Counting {
  private static final int WARM_UP_SIZE = 15;
  private static final int SAMPLED_UNITS = 40;
  private static final int THREAD_ROUNDS = 9;

  private Counting() {}

  /** The peer, if any, is a command that is given n and prints its count and then its seconds. */
  static void againstBaseline(int n, List<String> peer) throws IOException {
    List.of("bitboard:simd", "bitboard:scalar").forEach(name -> time(name, WARM_UP_SIZE));
    plain((1 << 13) - 1, 0, 0, 0);
    // Ours runs before, between and after the others, so that drift in the machine affects all
    // alike.
    List<Double> ours = new ArrayList<>(List.of(time("bitboard:simd", n)));
    double baseline = seconds(() -> check(n, plain((1 << n) - 1, 0, 0, 0)));
    ours.add(time("bitboard:simd", n));
    double peerSeconds = peer.isEmpty() ? 0 : timePeer(peer, n);
    ours.add(time("bitboard:simd", n));
    print("n = " + n + ", bitboard:simd, median of 3", median(ours), "s");
    print("bitboard:scalar", time("bitboard:scalar", n), "s");
    print(
        "plain recursive bitmask",
        baseline,
        "s, or " + Figures.rounded(baseline / median(ours)) + " times ours");
    if (!peer.isEmpty()) {
      print(
          "peer",
          peerSeconds,
          "s, or " + Figures.rounded(peerSeconds / median(ours)) + " times ours");
    }
  }

  /** The baseline: no symmetry, and no bookkeeping. */
  private static long plain(int all, int columns, int falling, int rising) {
    if (columns == all) {
      return 1;
    }
    long count = 0;
    for (int safe = all & ~(columns | falling | rising); safe != 0; safe &= safe - 1) {
      int square = safe & -safe;
      count += plain(all, columns | square, (falling | square) << 1, (rising | square) >>> 1);
    }
    return count;
  }

  private static double timePeer(List<String> command, int n) throws IOException {
    Process process =
        new ProcessBuilder(Stream.concat(command.stream(), Stream.of("" + n)).toList())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String[] words =
        new String(process.getInputStream().readAllBytes(), UTF_8).strip().split("\\s+", -1);
    check(n, Long.parseLong(words[0]));
    return Double.parseDouble(words[1]);
  }

  /**
   * Two separate counts at once share nothing, so they show what the machine's second core adds.
   */
  static void threads(int n) {
    time("bitboard", WARM_UP_SIZE + 1);
    List<Double> shared = new ArrayList<>();
    List<Double> separate = new ArrayList<>();
    for (int round = 0; round < THREAD_ROUNDS; round++) {
      double twoThreads = time("bitboard:threads=2", n);
      double oneThread = time("bitboard", n);
      CompletableFuture<Double> other = CompletableFuture.supplyAsync(() -> time("bitboard", n));
      separate.add(oneThread / time("bitboard", n) + oneThread / other.join());
      shared.add(oneThread / twoThreads);
    }
    printMedian("n = " + n + ", speed of two threads over one", shared);
    printMedian("speed of two separate counts at once over one", separate);
  }

  private static void printMedian(String label, List<Double> ratios) {
    print(
        label + ", median of " + ratios.stream().map(Figures::rounded).toList(),
        median(ratios),
        "times");
  }

  /**
   * The shards take turns, a unit each, so that a slow moment of the machine falls on all of them.
   */
  static void shards(int n, int count) {
    time("bitboard", WARM_UP_SIZE + 1);
    Division division = division(n);
    Division.UnitCounter counter = division.newCounter(() -> false);
    double[] times = new double[count];
    AtomicLong sum = new AtomicLong();
    for (int next = 0; next < division.units(); next++) {
      int unit = next;
      int owner =
          IntStream.range(0, count)
              .filter(index -> new Shard(index + 1, count).owns(unit))
              .findFirst()
              .orElseThrow();
      times[owner] += seconds(() -> sum.addAndGet(counter.count(unit).orElseThrow()));
    }
    check(n, sum.get());
    print("n = " + n + ", all " + count + " shards", Arrays.stream(times).sum(), "s");
    print(
        "slowest over mean",
        Arrays.stream(times).max().orElseThrow() / Arrays.stream(times).average().orElseThrow(),
        "times");
  }

  /** Times a random sample of the units. Their scaled-up count shows how fair the sample was. */
  static void estimate(int n) {
    time("bitboard", WARM_UP_SIZE);
    Division division = division(n);
    Division.UnitCounter counter = division.newCounter(() -> false);
    AtomicLong sum = new AtomicLong();
    double scale = (double) division.units() / SAMPLED_UNITS;
    double sampled =
        seconds(
            () ->
                new Random(n)
                    .ints(SAMPLED_UNITS, 0, division.units())
                    .forEach(unit -> sum.addAndGet(counter.count(unit).orElseThrow())));
    print(
        "n = " + n,
        sampled * scale / 3600,
        "core-hours; the sample's count scales to "
            + Figures.rounded(sum.get() * scale / PublishedCounts.of(n, false).orElseThrow())
            + " of the published one");
  }

  private static Division division(int n) {
    return Division.of(Contenders.parse("bitboard"), Task.of(Puzzle.of(n), Goal.COUNT));
  }

  private static double time(String contender, int n) {
    return seconds(
        () ->
            check(
                n,
                Contender.parse(contender)
                    .run(Task.of(Puzzle.of(n), Goal.COUNT))
                    .count()
                    .orElseThrow()));
  }

  private static void check(int n, long count) {
    require(count == PublishedCounts.of(n, false).orElseThrow(), count + " for n = " + n);
  }
}
