package queenslab.choco.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.selectors.variables.AntiFirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.search.strategy.selectors.variables.Random;
import org.chocosolver.solver.search.strategy.selectors.variables.Smallest;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;

/** Which row to branch on next. Ties go to the lowest row. */
public enum VariableOrder {
  /** The row with the fewest columns left. */
  FIRST_FAIL,
  INPUT_ORDER,
  DOM_WDEG,
  /** The row with the lowest column left. */
  SMALLEST,
  /** The row with the most columns left. */
  ANTI_FIRST_FAIL,
  MIDDLE_OUT,
  RANDOM_ROW;

  public VariableSelector<IntVar> selector(Model model, IntVar[] decisions, long seed) {
    return switch (this) {
      case FIRST_FAIL -> new FirstFail(model);
      case INPUT_ORDER -> new InputOrder<>(model);
      case DOM_WDEG -> new WeightedDegree(model, decisions);
      case SMALLEST -> new Smallest();
      case ANTI_FIRST_FAIL -> new AntiFirstFail(model);
      case MIDDLE_OUT -> MiddleOut::middleOut;
      case RANDOM_ROW -> new Random<>(seed);
    };
  }
}
