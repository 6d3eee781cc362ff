package queenslab.choco.search;

import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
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
  private final LongFunction<List<Integer>> rowsToFree;
  private final LongSupplier allowance;
  private final FailCounter limit;
  private long fruitless;
  private boolean givenUp;

  private Neighbourhood(
      Model model, IntVar[] queen, LongFunction<List<Integer>> rowsToFree, LongSupplier allowance) {
    super(queen);
    this.rowsToFree = rowsToFree;
    this.allowance = allowance;
    limit = new FailCounter(model, 1);
  }

  /**
   * rowsToFree hears how many neighbourhoods have brought nothing since the best board, and frees
   * no row to give up. The allowance gives each neighbourhood's failures in turn.
   */
  public static void plug(
      Model model, IntVar[] queen, LongFunction<List<Integer>> rowsToFree, LongSupplier allowance) {
    Neighbourhood neighbourhood = new Neighbourhood(model, queen, rowsToFree, allowance);
    Solver solver = model.getSolver();
    solver.setLNS(neighbourhood, neighbourhood.limit);
    // Until there is a board to improve, plain restarts cut off the heavy tail.
    solver.setRestarts(
        cutoff -> solver.getSolutionCount() == 0 && solver.getFailCount() >= cutoff,
        new LubyCutoff(queen.length),
        Integer.MAX_VALUE);
    solver.addStopCriterion(() -> neighbourhood.givenUp);
  }

  @Override
  public void recordSolution() {
    super.recordSolution();
    fruitless = 0;
  }

  @Override
  public void fixSomeVariables() throws ContradictionException {
    List<Integer> freed = rowsToFree.apply(fruitless++);
    givenUp = freed.isEmpty();
    limit.overrideLimit(limit.currentValue() + allowance.getAsLong());
    for (int row = 0; row < variables.length; row++) {
      if (!freed.contains(row)) {
        freeze(row);
      }
    }
  }
}
