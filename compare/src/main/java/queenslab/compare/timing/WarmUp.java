package queenslab.compare.timing;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import queenslab.compare.results.Experiment;
import queenslab.compare.worker.JvmClocks;

/**
 * Runs a JVM's cells until its JIT compiler falls quiet. A search's loops are compiled at once, but
 * what runs once for each model only after thousands of models. So the first cell, which is usually
 * the smallest, gets most of the time, and the others only show the compiler their branches.
 */
record WarmUp(Experiment experiment, BooleanSupplier cancelled) {
  private static final int MOST_OTHERS = 7;
  private static final double QUICK_RUN_S = 0.25;
  private static final double FIRST_SLICE_S = 0.125;
  private static final double OTHER_SLICE_S = 0.025;
  private static final double MOST_BUDGETS = 8;
  private static final double LONGEST_S = 8;

  /** The compiler is quiet once it has worked for less than this share of so many seconds. */
  private record Lull(double share, double seconds) {
    static final Lull BRIEF = new Lull(0.6, 0.4);
    static final Lull DEEP = new Lull(0.1, 2);
  }

  /** {@code first} is the cell that is sampled next. Its checked run counts as warming up. */
  void run(CellSamples first, List<CellSamples> others) {
    List<CellSamples> mixture = mixture(first, others);
    double allowed =
        Math.min(LONGEST_S, budgets() * experiment.procedure().budgetS()) - first.coldS();
    // Forks are for telling close contenders apart, and nearly warm JVMs differ by several percent.
    Lull lull = experiment.procedure().forks() > 1 ? Lull.DEEP : Lull.BRIEF;
    NavigableMap<Double, JvmClocks> readings = new TreeMap<>();
    long start = System.nanoTime();
    for (int turn = 0; since(start) < allowed && !cancelled.getAsBoolean(); turn++) {
      CellSamples cell = mixture.get(turn % mixture.size());
      double slice = Math.min(cell == first ? FIRST_SLICE_S : OTHER_SLICE_S, allowed);
      JvmClocks now = cell.repeat(slice).activity();
      if (now == null || cell.stopped()) {
        return;
      }
      readings.put(now.wallS(), now);
      Map.Entry<Double, JvmClocks> then = readings.floorEntry(now.wallS() - lull.seconds());
      if (then != null && now.compilerShareSince(then.getValue()) < lull.share()) {
        return;
      }
    }
  }

  /** Whoever asks for little timing gets little warming. */
  private double budgets() {
    return experiment.procedure().solvesOnce()
        ? 1
        : MOST_BUDGETS * experiment.instances().size() * experiment.procedure().forks();
  }

  /** The first cell, in turn with each of a few quick ones that are spread over the rest. */
  private static List<CellSamples> mixture(CellSamples first, List<CellSamples> others) {
    List<CellSamples> quick =
        others.stream().filter(cell -> cell.coldS() < QUICK_RUN_S && !cell.stopped()).toList();
    int taken = Math.min(MOST_OTHERS, quick.size());
    return taken == 0
        ? List.of(first)
        : IntStream.range(0, 2 * taken)
            .mapToObj(turn -> turn % 2 == 0 ? first : quick.get(turn / 2 * quick.size() / taken))
            .toList();
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
