package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import java.util.Arrays;
import java.util.stream.Stream;

/** A variable for each row, and then one for each column, whose value is the row of its queen. */
final class Lines {
  private Lines() {}

  static IntVar[] lines(Solver solver, IntVar[] queen) {
    int n = queen.length;
    IntVar[] rowOf = solver.makeIntVarArray(n, 0, n - 1, "column");
    // One Boolean for each square is a faster channel than makeInversePermutationConstraint.
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        IntVar on = solver.makeIsEqualCstVar(queen[row], column);
        solver.addConstraint(solver.makeIsEqualCstCt(rowOf[column], row, on));
      }
    }
    return Stream.concat(Arrays.stream(queen), Arrays.stream(rowOf)).toArray(IntVar[]::new);
  }
}
