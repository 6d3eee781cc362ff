package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** allDifferent on the columns, and disequalities for the diagonals. */
final class MixedModel {
  static IntVar[] build(Solver solver, int n, boolean boundsConsistent) {
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");

    solver.addConstraint(solver.makeAllDifferent(queen, boundsConsistent));
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        solver.addConstraint(solver.makeNonEquality(queen[a], solver.makeSum(queen[b], b - a)));
        solver.addConstraint(solver.makeNonEquality(queen[a], solver.makeSum(queen[b], a - b)));
      }
    }
    return queen;
  }
}
