package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import java.util.Arrays;

/** Whether each square has a queen, row by row. The Boolean model's channel fixes just the same. */
public final class Squares {
  public static IntVar[] squares(Solver solver, IntVar[] queen) {
    int n = queen.length;
    IntVar[] on = new IntVar[n * n];
    Arrays.setAll(on, square -> solver.makeIsEqualCstVar(queen[square / n], square % n));
    return on;
  }
}
