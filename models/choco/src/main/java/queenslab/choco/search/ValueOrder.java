package queenslab.choco.search;

import static org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory.makeIntSplit;

import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMax;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMedian;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.search.strategy.strategy.IntStrategy;
import org.chocosolver.solver.variables.IntVar;

/** Which of a row's columns to try first. The other branch rules that column out. */
public enum ValueOrder {
  MIN,
  MAX,
  /** Of two medians, the lower. Not IntDomainMiddle, which picks values that are gone. */
  MEDIAN,
  /** The column nearest the board's centre. */
  MIDDLE,
  RANDOM,
  /** All the columns up to the mean of the bounds, and then the others. */
  BISECT,
  SCARCE,
  /** The column nearest the main diagonal, with ties at random. */
  DIAGONAL;

  public IntStrategy search(VariableSelector<IntVar> order, IntVar[] decisions, long seed) {
    int n = decisions.length;
    return switch (this) {
      case MIN -> Search.intVarSearch(order, new IntDomainMin(), decisions);
      case MAX -> Search.intVarSearch(order, new IntDomainMax(), decisions);
      case MEDIAN -> Search.intVarSearch(order, new IntDomainMedian(), decisions);
      case MIDDLE ->
          Search.intVarSearch(order, new NearestColumn(decisions, row -> (n - 1) / 2.0), decisions);
      case RANDOM -> Search.intVarSearch(order, new IntDomainRandom(seed), decisions);
      case BISECT ->
          Search.intVarSearch(
              order, row -> (row.getLB() + row.getUB()) / 2, makeIntSplit(), decisions);
      case SCARCE -> Search.intVarSearch(order, new ScarcestColumn(decisions, seed), decisions);
      case DIAGONAL ->
          Search.intVarSearch(order, NearestColumn.toDiagonal(decisions, seed), decisions);
    };
  }
}
