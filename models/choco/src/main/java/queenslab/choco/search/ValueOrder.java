package queenslab.choco.search;

import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMedian;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.variables.IntVar;

/** Which of a row's columns to try first. */
public enum ValueOrder {
  MIN,
  /** Of two medians, the lower. Not IntDomainMiddle, which picks values that are gone. */
  MEDIAN,
  RANDOM,
  SCARCE;

  public IntValueSelector selector(IntVar[] queen, long seed) {
    return switch (this) {
      case MIN -> new IntDomainMin();
      case MEDIAN -> new IntDomainMedian();
      case RANDOM -> new IntDomainRandom(seed);
      case SCARCE -> new ScarcestColumn(queen, seed);
    };
  }

  /** Whether any solver that has this order makes the same choices. */
  public boolean isPortable() {
    return this != RANDOM && this != SCARCE;
  }
}
