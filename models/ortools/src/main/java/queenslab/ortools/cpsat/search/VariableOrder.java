package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.DecisionStrategyProto.VariableSelectionStrategy;

/** Which row a fixed search branches on next. */
public enum VariableOrder {
  FIRST_FAIL,
  INPUT_ORDER;

  public VariableSelectionStrategy strategy() {
    return switch (this) {
      case FIRST_FAIL -> VariableSelectionStrategy.CHOOSE_MIN_DOMAIN_SIZE;
      case INPUT_ORDER -> VariableSelectionStrategy.CHOOSE_FIRST;
    };
  }
}
