package queenslab.compare.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import queenslab.compare.internal.run.Runner.Reply;
import queenslab.compare.internal.run.Runner.Request;

/**
 * Runs a JVM's cells until its JIT compiler falls quiet. Small sizes spend their time in building
 * the model and large ones in searching, so it takes a mixture to compile both.
 */
record WarmUp(Workload work, Function<Request, Reply> runner) {
  private static final int MOST_CELLS = 8;
  private static final double QUICK_RUN_S = 0.25;
  private static final double SLICE_S = 0.05;
  private static final double MOST_BUDGETS = 8;
  private static final double LONGEST_S = 8;

  /** The compiler is quiet once it has worked for less than this share of a whole window. */
  private static final double BUSY_COMPILER = 0.65;

  private static final double WINDOW_S = 0.7;

  /** {@code next} is the cell that is sampled first. Its checked run counts as warming up. */
  void run(Series next, List<Series> others) {
    List<Series> mixture = mixture(next, others);
    double allowed = Math.min(LONGEST_S, budgets() * work.procedure().budgetS()) - next.coldS();
    long start = System.nanoTime();
    double windowStart = 0;
    double compiledBefore = 0;
    for (int turn = 0; since(start) < allowed && !work.isCancelled(); turn++) {
      // The first cell is usually the smallest, and builds the most models in its time.
      Series series = turn % 2 == 0 ? next : mixture.get((turn / 2 + 1) % mixture.size());
      double compiled = series.repeat(Math.min(SLICE_S, allowed), runner).compilingS();
      double window = since(start) - windowStart;
      if (series.stopped()
          || (window >= WINDOW_S && compiled - compiledBefore < BUSY_COMPILER * window)) {
        return;
      }
      if (window >= WINDOW_S || turn == 0) {
        windowStart += window;
        compiledBefore = compiled;
      }
    }
  }

  /** Whoever asks for little timing gets little warming. */
  private double budgets() {
    return work.procedure().solvesOnce() ? 1 : MOST_BUDGETS * work.experiment().instances().size();
  }

  private static List<Series> mixture(Series next, List<Series> others) {
    List<Series> quick =
        others.stream()
            .filter(series -> series.coldS() < QUICK_RUN_S && !series.stopped())
            .toList();
    int taken = Math.min(MOST_CELLS - 1, quick.size());
    List<Series> mixture = new ArrayList<>(List.of(next));
    for (int i = 0; i < taken; i++) {
      mixture.add(quick.get(i * quick.size() / taken));
    }
    return mixture;
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
