package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.printBeside;
import static queenslab.benchmarks.Benchmarks.require;
import static queenslab.benchmarks.Benchmarks.seconds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.report.Figures;
import queenslab.compare.results.Shard;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Division;

/** Counting the empty board with bitboard. */
final class Counting {
  private static final int WARM_UP_SIZE = 15;
  private static final int WARM_UP_RUNS = 10;
  private static final int RUNS = 3;
  private static final int THREAD_ROUNDS = 9;

  private Counting() {}

  /**
   * Ours runs before, between and after the others, so that drift in the machine affects all alike.
   * The peer, if any, is a command that is given n and prints its count and then its seconds.
   */
  static void againstOthers(int n, List<String> peer) throws IOException {
    for (int run = 0; run < WARM_UP_RUNS; run++) {
      time("bitboard:simd", WARM_UP_SIZE);
      time("bitboard:scalar", WARM_UP_SIZE);
    }
    List<Double> simd = new ArrayList<>(List.of(time("bitboard:simd", n)));
    Map<String, List<Double>> others = new TreeMap<>();
    // From n = 18 the peer takes minutes, which is long enough to even out the drift.
    for (int run = 0; run < (n < 18 ? RUNS : 1); run++) {
      add(others, "bitboard:scalar", time("bitboard:scalar", n));
      if (!peer.isEmpty()) {
        add(others, "peer", timePeer(peer, n));
      }
      simd.add(time("bitboard:simd", n));
    }
    print("n = " + n + ", bitboard:simd, median of " + simd.size(), median(simd), "s");
    others.forEach(
        (name, times) ->
            printBeside(name + ", median of " + times.size(), median(times), median(simd)));
  }

  private static void add(Map<String, List<Double>> times, String name, double seconds) {
    times.computeIfAbsent(name, key -> new ArrayList<>()).add(seconds);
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
    long sum = 0;
    for (int next = 0; next < division.units(); next++) {
      int unit = next;
      int owner =
          IntStream.range(0, count)
              .filter(index -> new Shard(index + 1, count).owns(unit))
              .findFirst()
              .orElseThrow();
      TimedUnit timed = TimedUnit.count(counter, unit);
      sum += timed.boards();
      times[owner] += timed.seconds();
    }
    check(n, sum);
    print("n = " + n + ", all " + count + " shards", Arrays.stream(times).sum(), "s");
    print(
        "slowest over mean",
        Arrays.stream(times).max().orElseThrow() / Arrays.stream(times).average().orElseThrow(),
        "times");
  }

  static Division division(int n) {
    return Division.of(Contenders.parse("bitboard"), Task.of(Puzzle.of(n), Goal.COUNT));
  }

  static double time(String contender, int n) {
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
