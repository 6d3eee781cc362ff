package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.DecisionStrategyProto.DomainReductionStrategy;

/** Which of a row's columns a fixed search tries first. */
public enum ValueOrder {
  MIN,
  MEDIAN,
  /** A random half of the domain. */
  RANDOM;

  public DomainReductionStrategy strategy() {
    return switch (this) {
      case MIN -> DomainReductionStrategy.SELECT_MIN_VALUE;
      case MEDIAN -> DomainReductionStrategy.SELECT_MEDIAN_VALUE;
      case RANDOM -> DomainReductionStrategy.SELECT_RANDOM_HALF;
    };
  }
}
