package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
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
  /** The rows as {@link MiddleOut} arranges them, whatever their domains. */
  MIDDLE_FIRST,
  /** First-fail, on the rows and the columns together. */
  LINES,
  /** The same, with ties to the line nearest the middle. */
  MIDDLE_LINES,
  /** The first unfixed row from a random one onwards. */
  RANDOM_ROW;

  /** The variables to branch on, in the order that breaks ties. */
  public IntVar[] decisions(Solver solver, IntVar[] queen) {
    return switch (this) {
      case FIRST_FAIL, INPUT_ORDER, SMALLEST, ANTI_FIRST_FAIL, RANDOM_ROW -> queen;
      case MIDDLE_OUT, MIDDLE_FIRST -> MiddleOut.middleOut(queen, queen.length);
      case LINES -> Lines.lines(solver, queen);
      case MIDDLE_LINES -> MiddleOut.middleOut(Lines.lines(solver, queen), queen.length);
    };
  }

  public int strategy() {
    return switch (this) {
      case FIRST_FAIL, MIDDLE_OUT, LINES, MIDDLE_LINES -> Solver.CHOOSE_MIN_SIZE;
      case INPUT_ORDER, MIDDLE_FIRST -> Solver.CHOOSE_FIRST_UNBOUND;
      case SMALLEST -> Solver.CHOOSE_LOWEST_MIN;
      case ANTI_FIRST_FAIL -> Solver.CHOOSE_MAX_SIZE;
      case RANDOM_ROW -> Solver.CHOOSE_RANDOM;
    };
  }
}
