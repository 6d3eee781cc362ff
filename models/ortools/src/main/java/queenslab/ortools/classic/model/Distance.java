package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The sum of |queen[row] - row|: how far the queens stand from the main diagonal. */
public final class Distance {
  public static IntVar distance(Solver solver, IntVar[] queen) {
    IntVar[] away = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      away[row] = solver.makeAbs(solver.makeSum(queen[row], -row)).var();
    }
    return solver.makeSum(away).var();
  }
}
