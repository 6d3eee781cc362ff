package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The same model from two viewpoints, rows and columns, with a channel between them. */
final class DualModel {
  static IntVar[] build(Solver solver, int n, boolean boundsConsistent) {
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");
    IntVar[] rowOf = solver.makeIntVarArray(n, 0, n - 1, "rowOf");

    for (IntVar[] viewpoint : new IntVar[][] {queen, rowOf}) {
      for (int slope = -1; slope <= 1; slope++) {
        IntVar[] lines = new IntVar[n];
        for (int i = 0; i < n; i++) {
          lines[i] = solver.makeSum(viewpoint[i], (long) slope * i).var();
        }
        solver.addConstraint(solver.makeAllDifferent(lines, boundsConsistent));
      }
    }
    // queen[r] = c just when rowOf[c] = r.
    solver.addConstraint(solver.makeInversePermutationConstraint(queen, rowOf));
    return queen;
  }
}
