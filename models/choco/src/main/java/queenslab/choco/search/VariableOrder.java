package queenslab.choco.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperator;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.search.strategy.selectors.variables.ActivityBased;
import org.chocosolver.solver.search.strategy.selectors.variables.AntiFirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.ImpactBased;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.search.strategy.selectors.variables.Random;
import org.chocosolver.solver.search.strategy.selectors.variables.Smallest;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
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
  /** First-fail, with ties to the row nearest the middle, whose queen attacks the most squares. */
  MIDDLE_OUT,
  RANDOM_ROW,
  MIDDLE_FIRST,
  /** The row or the column with the fewest squares left. */
  LINES,
  /** The row or the column whose squares look least likely to lead to a board. */
  PROMISE,
  /** The row whose domain has changed most often, for its size. It restarts while it samples. */
  ACTIVITY,
  /** The row whose squares shrink the search space most. It first tries every square. */
  IMPACT;

  /** The numbers given to activity and impact are Choco's defaults. */
  public AbstractStrategy<IntVar> search(
      Model model,
      IntVar[] decisions,
      IntValueSelector values,
      DecisionOperator<IntVar> branch,
      long seed) {
    return switch (this) {
      case FIRST_FAIL -> Search.intVarSearch(new FirstFail(model), values, branch, decisions);
      case INPUT_ORDER -> Search.intVarSearch(new InputOrder<>(model), values, branch, decisions);
      case DOM_WDEG ->
          Search.intVarSearch(new WeightedDegree(model, decisions), values, branch, decisions);
      case SMALLEST -> Search.intVarSearch(new Smallest(), values, branch, decisions);
      case ANTI_FIRST_FAIL ->
          Search.intVarSearch(new AntiFirstFail(model), values, branch, decisions);
      case MIDDLE_OUT ->
          Search.intVarSearch(
              new FirstFail(model), values, branch, MiddleFirst.middleFirst(decisions));
      case RANDOM_ROW -> Search.intVarSearch(new Random<>(seed), values, branch, decisions);
      case MIDDLE_FIRST ->
          Search.intVarSearch(
              new InputOrder<>(model), values, branch, MiddleFirst.middleFirst(decisions));
      case LINES -> new FewestSquares(model, decisions);
      case PROMISE -> new LeastPromise(model, decisions);
      case ACTIVITY -> new ActivityBased(model, decisions, values, 0.999, 0.2, 8, 1, seed);
      case IMPACT -> new ImpactBased(decisions, values, 2, 512, 2048, seed, false);
    };
  }
}
