package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The sum of |queen[row] - queen[row + 1]|: how far each queen stands from the next. */
public final class Steps {
  public static IntVar steps(Solver solver, IntVar[] queen) {
    IntVar[] step = new IntVar[queen.length - 1];
    for (int row = 0; row < step.length; row++) {
      step[row] = solver.makeAbs(solver.makeDifference(queen[row], queen[row + 1])).var();
    }
    return solver.makeSum(step).var();
  }
}
