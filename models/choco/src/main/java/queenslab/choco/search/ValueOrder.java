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
  /** The column nearest the main diagonal. */
  DIAGONAL;

  public IntStrategy search(VariableSelector<IntVar> rows, IntVar[] queen, long seed) {
    int n = queen.length;
    return switch (this) {
      case MIN -> Search.intVarSearch(rows, new IntDomainMin(), queen);
      case MAX -> Search.intVarSearch(rows, new IntDomainMax(), queen);
      case MEDIAN -> Search.intVarSearch(rows, new IntDomainMedian(), queen);
      case MIDDLE ->
          Search.intVarSearch(rows, new NearestColumn(queen, row -> (n - 1) / 2.0), queen);
      case RANDOM -> Search.intVarSearch(rows, new IntDomainRandom(seed), queen);
      case BISECT ->
          Search.intVarSearch(rows, row -> (row.getLB() + row.getUB()) / 2, makeIntSplit(), queen);
      case SCARCE -> Search.intVarSearch(rows, new ScarcestColumn(queen, seed), queen);
      case DIAGONAL -> Search.intVarSearch(rows, new NearestColumn(queen, row -> row), queen);
    };
  }

  /** Whether any solver that has this order makes the same choices. */
  public boolean isPortable() {
    return this != RANDOM && this != SCARCE;
  }
}
