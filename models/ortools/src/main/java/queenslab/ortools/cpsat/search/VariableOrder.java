package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.DecisionStrategyProto.VariableSelectionStrategy;

/** Which row a fixed search branches on next. */
public enum VariableOrder {
  /** The narrowest range. CP-SAT goes by a domain's bounds, and does not count its holes. */
  FIRST_FAIL,
  INPUT_ORDER,
  /** The row with the lowest column left. */
  SMALLEST;

  public VariableSelectionStrategy strategy() {
    return switch (this) {
      case FIRST_FAIL -> VariableSelectionStrategy.CHOOSE_MIN_DOMAIN_SIZE;
      case INPUT_ORDER -> VariableSelectionStrategy.CHOOSE_FIRST;
      case SMALLEST -> VariableSelectionStrategy.CHOOSE_LOWEST_MIN;
    };
  }
}
