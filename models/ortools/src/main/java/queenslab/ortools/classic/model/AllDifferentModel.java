package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** queen[row] is the column of that row's queen. No two share a column or a diagonal. */
final class AllDifferentModel {
  static IntVar[] build(Solver solver, int n, boolean boundsConsistent) {
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");
    IntVar[] rising = new IntVar[n];
    IntVar[] falling = new IntVar[n];
    for (int row = 0; row < n; row++) {
      rising[row] = solver.makeSum(queen[row], row).var();
      falling[row] = solver.makeSum(queen[row], -row).var();
    }

    solver.addConstraint(solver.makeAllDifferent(queen, boundsConsistent));
    solver.addConstraint(solver.makeAllDifferent(rising, boundsConsistent));
    solver.addConstraint(solver.makeAllDifferent(falling, boundsConsistent));
    return queen;
  }
}
