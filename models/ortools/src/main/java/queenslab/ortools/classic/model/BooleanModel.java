package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A Boolean for each square: one queen in each row and column, at most one on each diagonal. */
final class BooleanModel {
  static IntVar[] build(Solver solver, int n) {
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");
    IntVar[][] on = new IntVar[n][];
    Arrays.setAll(on, row -> solver.makeBoolVarArray(n));

    for (int i = 0; i < n; i++) {
      // This makes the row hold exactly one queen, and names its column.
      solver.addConstraint(solver.makeMapDomain(queen[i], on[i]));
      solver.addConstraint(solver.makeSumEquality(line(on, i, 0), 1));
    }
    for (int start = 0; start < 2 * n - 1; start++) {
      solver.addConstraint(solver.makeSumLessOrEqual(line(on, start, -1), 1));
      solver.addConstraint(solver.makeSumLessOrEqual(line(on, start - n + 1, 1), 1));
    }
    return queen;
  }

  /** The squares whose column is start + slope * row. */
  private static IntVar[] line(IntVar[][] on, int start, int slope) {
    return IntStream.range(0, on.length)
        .filter(row -> start + slope * row >= 0 && start + slope * row < on.length)
        .mapToObj(row -> on[row][start + slope * row])
        .toArray(IntVar[]::new);
  }
}
