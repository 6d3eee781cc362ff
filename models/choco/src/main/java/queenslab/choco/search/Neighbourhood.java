package queenslab.choco.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.loop.lns.neighbors.IntNeighbor;
import org.chocosolver.solver.search.restart.LubyCutoff;
import org.chocosolver.solver.variables.IntVar;

/**
 * Large neighbourhood search: most queens stay where the best board has them, and the others are
 * searched again, for a limited number of failures. It can show nothing about the other boards.
 */
public final class Neighbourhood extends IntNeighbor {
  private final int freed;
  private final LongSupplier allowance;
  private final FailCounter limit;
  private final java.util.Random random;
  private final List<Integer> rows;
  private long fruitless;

  private Neighbourhood(
      Model model, IntVar[] queen, int percentKept, LongSupplier allowance, long seed) {
    super(queen);
    this.allowance = allowance;
    limit = new FailCounter(model, 1);
    // Fewer than two queens have nowhere else to go.
    freed = Math.max(2, queen.length - queen.length * percentKept / 100);
    random = new java.util.Random(seed);
    rows = new ArrayList<>(IntStream.range(0, queen.length).boxed().toList());
  }

  /** The allowance gives each neighbourhood's failures in turn. */
  public static void plug(
      Model model, IntVar[] queen, int percentKept, LongSupplier allowance, long seed) {
    Neighbourhood neighbourhood = new Neighbourhood(model, queen, percentKept, allowance, seed);
    Solver solver = model.getSolver();
    solver.setLNS(neighbourhood, neighbourhood.limit);
    // Until there is a board to improve, plain restarts cut off the heavy tail.
    solver.setRestarts(
        cutoff -> solver.getSolutionCount() == 0 && solver.getFailCount() >= cutoff,
        new LubyCutoff(queen.length),
        Integer.MAX_VALUE);
    // With no proof to end it, the search gives up once it has long found nothing better.
    solver.addStopCriterion(() -> neighbourhood.fruitless > 100L * queen.length * queen.length);
  }

  @Override
  public void recordSolution() {
    super.recordSolution();
    fruitless = 0;
  }

  @Override
  public void fixSomeVariables() throws ContradictionException {
    fruitless++;
    limit.overrideLimit(limit.currentValue() + allowance.getAsLong());
    Collections.shuffle(rows, random);
    for (int i = freed; i < rows.size(); i++) {
      freeze(rows.get(i));
    }
  }
}
