package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** Three disequalities for each pair of rows, and no global constraint. */
final class PairwiseModel {
  static IntVar[] build(Solver solver, int n) {
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");

    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        solver.addConstraint(solver.makeNonEquality(queen[a], queen[b]));
        solver.addConstraint(solver.makeNonEquality(queen[a], solver.makeSum(queen[b], b - a)));
        solver.addConstraint(solver.makeNonEquality(queen[a], solver.makeSum(queen[b], a - b)));
      }
    }
    return queen;
  }
}
