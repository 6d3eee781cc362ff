package queenslab.choco.search;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.variables.IntVar;

/** Picks the column nearest a target, which may depend on the row. Of two, the lower. */
final class NearestColumn implements IntValueSelector {
  private final Map<IntVar, Integer> rowOf = new HashMap<>();
  private final IntToDoubleFunction targetOfRow;

  NearestColumn(IntVar[] queen, IntToDoubleFunction targetOfRow) {
    this.targetOfRow = targetOfRow;
    for (int row = 0; row < queen.length; row++) {
      rowOf.put(queen[row], row);
    }
  }

  /** The main diagonal, blurred so that ties fall either way, and otherwise after a restart. */
  static NearestColumn toDiagonal(IntVar[] queen, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return new NearestColumn(queen, row -> row + random.nextDouble(-0.5, 0.5));
  }

  @Override
  public int selectValue(IntVar row) {
    double target = targetOfRow.applyAsDouble(rowOf.getOrDefault(row, 0));
    // Where there is no such value, these are the extremes of an int, and so never the nearer.
    int below = row.previousValue((int) target + 1);
    int above = row.nextValue((int) target);
    return target - below <= above - target ? below : above;
  }
}
