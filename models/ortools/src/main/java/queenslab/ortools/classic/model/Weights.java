package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The sum of the weights of the queens' squares. */
public final class Weights {
  public static IntVar weight(Solver solver, IntVar[] queen, int[][] weights) {
    IntVar[] chosen = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      chosen[row] = solver.makeElement(weights[row], queen[row]).var();
    }
    return solver.makeSum(chosen).var();
  }
}
