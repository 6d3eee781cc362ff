package queenslab.choco.search;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.variables.IntVar;

/** Picks the column nearest a target, which may depend on the row. Of two, the lower. */
final class NearestColumn implements IntValueSelector {
  private final Map<IntVar, Double> targets = new HashMap<>();

  NearestColumn(IntVar[] queen, IntToDoubleFunction targetOfRow) {
    for (int row = 0; row < queen.length; row++) {
      targets.put(queen[row], targetOfRow.applyAsDouble(row));
    }
  }

  @Override
  public int selectValue(IntVar row) {
    double target = targets.getOrDefault(row, 0.0);
    // Where there is no such value, these are the extremes of an int, and so never the nearer.
    int below = row.previousValue((int) target + 1);
    int above = row.nextValue((int) target);
    return target - below <= above - target ? below : above;
  }
}
