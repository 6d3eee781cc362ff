package queenslab.choco.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.selectors.variables.DomOverWDeg;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;

/** Which row to branch on next. Ties go to the lowest row. */
public enum VariableOrder {
  /** The row with the fewest columns left. */
  FIRST_FAIL,
  INPUT_ORDER,
  /** The fewest columns for the number of failures that the row has been part of. */
  DOM_WDEG;

  public VariableSelector<IntVar> selector(Model model, IntVar[] queen, long seed) {
    return switch (this) {
      case FIRST_FAIL -> new FirstFail(model);
      case INPUT_ORDER -> new InputOrder<>(model);
      case DOM_WDEG -> new DomOverWDeg<>(queen, seed);
    };
  }

  /** Whether any solver that has this order makes the same choices. */
  public boolean isPortable() {
    return this != DOM_WDEG;
  }
}
