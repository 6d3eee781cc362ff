package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.Solver;

/** Which row to branch on next. Ties go to the one that comes first in the array. */
public enum VariableOrder {
  /** The row with the fewest columns left. */
  FIRST_FAIL,
  INPUT_ORDER,
  /** The row with the lowest column left. */
  SMALLEST,
  /** The row with the most columns left. */
  ANTI_FIRST_FAIL,
  /** First-fail, on the rows as {@link MiddleOut} arranges them. */
  MIDDLE_OUT,
  /** The first unfixed row from a random one onwards. */
  RANDOM_ROW;

  public int strategy() {
    return switch (this) {
      case FIRST_FAIL, MIDDLE_OUT -> Solver.CHOOSE_MIN_SIZE;
      case INPUT_ORDER -> Solver.CHOOSE_FIRST_UNBOUND;
      case SMALLEST -> Solver.CHOOSE_LOWEST_MIN;
      case ANTI_FIRST_FAIL -> Solver.CHOOSE_MAX_SIZE;
      case RANDOM_ROW -> Solver.CHOOSE_RANDOM;
    };
  }
}
