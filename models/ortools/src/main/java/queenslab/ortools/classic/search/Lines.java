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
    IntVar[][] on = new IntVar[n][];
    Arrays.setAll(on, row -> solver.makeBoolVarArray(n));
    for (int i = 0; i < n; i++) {
      solver.addConstraint(solver.makeMapDomain(queen[i], on[i]));
      solver.addConstraint(solver.makeMapDomain(rowOf[i], column(on, i)));
    }
    return Stream.concat(Arrays.stream(queen), Arrays.stream(rowOf)).toArray(IntVar[]::new);
  }

  private static IntVar[] column(IntVar[][] on, int column) {
    return Arrays.stream(on).map(row -> row[column]).toArray(IntVar[]::new);
  }
}
