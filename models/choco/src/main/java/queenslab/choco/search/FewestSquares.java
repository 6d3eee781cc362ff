package queenslab.choco.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.IntVar;

/**
 * A column needs a queen just as a row does, so this takes whichever has the fewest squares, and
 * tries the first of them. Ties go to rows, and then to the lowest.
 */
final class FewestSquares extends AbstractStrategy<IntVar> {
  FewestSquares(Model model, IntVar[] queen) {
    super(model, queen);
  }

  @Override
  @SuppressWarnings("NullAway") // Choco takes null to mean that every row is fixed.
  public Decision<IntVar> getDecision() {
    int n = vars.length;
    int[] squares = new int[n];
    IntVar[] topRow = new IntVar[n];
    IntVar best = null;
    for (int row = n - 1; row >= 0; row--) {
      IntVar queen = vars[row];
      if (!queen.isInstantiated()) {
        best = best == null || queen.getDomainSize() <= best.getDomainSize() ? queen : best;
        for (int column = queen.nextValue(-1); column < n; column = queen.nextValue(column)) {
          squares[column]++;
          topRow[column] = queen;
        }
      }
    }
    if (best == null) {
      return null;
    }

    int fewest = best.getDomainSize();
    int value = best.getLB();
    for (int column = 0; column < n; column++) {
      if (squares[column] > 0 && squares[column] < fewest) {
        fewest = squares[column];
        best = topRow[column];
        value = column;
      }
    }
    return makeIntDecision(best, value);
  }

  /** For a row that last-conflict has chosen. */
  @Override
  public Decision<IntVar> computeDecision(IntVar row) {
    return makeIntDecision(row, row.getLB());
  }
}
