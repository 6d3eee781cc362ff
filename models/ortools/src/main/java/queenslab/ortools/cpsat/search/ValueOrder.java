package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.DecisionStrategyProto.DomainReductionStrategy;

/** Which of a row's columns a fixed search tries first. */
public enum ValueOrder {
  MIN,
  MAX,
  MEDIAN,
  /** A random half of the domain. */
  RANDOM,
  /** All the columns up to the mean of the bounds, and then the others. */
  BISECT;

  public DomainReductionStrategy strategy() {
    return switch (this) {
      case MIN -> DomainReductionStrategy.SELECT_MIN_VALUE;
      case MAX -> DomainReductionStrategy.SELECT_MAX_VALUE;
      case MEDIAN -> DomainReductionStrategy.SELECT_MEDIAN_VALUE;
      case RANDOM -> DomainReductionStrategy.SELECT_RANDOM_HALF;
      case BISECT -> DomainReductionStrategy.SELECT_LOWER_HALF;
    };
  }
}
