package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.Solver;

/** Which row to branch on next. Ties go to the lowest row. */
public enum VariableOrder {
  /** The row with the fewest columns left. */
  FIRST_FAIL,
  INPUT_ORDER;

  public int strategy() {
    return switch (this) {
      case FIRST_FAIL -> Solver.CHOOSE_MIN_SIZE;
      case INPUT_ORDER -> Solver.CHOOSE_FIRST_UNBOUND;
    };
  }
}
