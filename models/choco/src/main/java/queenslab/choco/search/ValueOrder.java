package queenslab.choco.search;

import org.chocosolver.solver.search.strategy.assignments.DecisionOperator;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMax;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMedian;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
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

  public IntValueSelector selector(IntVar[] decisions, long seed) {
    return switch (this) {
      case MIN -> new IntDomainMin();
      case MAX -> new IntDomainMax();
      case MEDIAN -> new IntDomainMedian();
      case MIDDLE -> new NearestColumn(decisions, row -> (decisions.length - 1) / 2.0);
      case RANDOM -> new IntDomainRandom(seed);
      case BISECT -> row -> (row.getLB() + row.getUB()) / 2;
      case SCARCE -> new ScarcestColumn(decisions, seed);
      case DIAGONAL -> NearestColumn.toDiagonal(decisions, seed);
    };
  }

  /** What the first branch says of the value: x = v, or x ≤ v. */
  public DecisionOperator<IntVar> operator() {
    return switch (this) {
      case MIN, MAX, MEDIAN, MIDDLE, RANDOM, SCARCE, DIAGONAL ->
          DecisionOperatorFactory.makeIntEq();
      case BISECT -> DecisionOperatorFactory.makeIntSplit();
    };
  }
}
