package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntExpr;
import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The sum of the weights of the queens' squares. */
public final class Weights {
  public static IntVar weight(Solver solver, IntVar[] queen, int[][] weights) {
    IntVar[] chosen = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      // The element's own var() would keep a bit for every number between its weights.
      IntExpr weight = solver.makeElement(weights[row], queen[row]);
      chosen[row] = solver.makeIntVar(weight.min(), weight.max());
      solver.addConstraint(solver.makeEquality(weight, chosen[row]));
    }
    return solver.makeSum(chosen).var();
  }
}
