package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import java.util.Arrays;

/**
 * Of the boards that the symmetries map to each other, keeps the least. A symmetry's number adds 4
 * to transpose the board, then 2 to reverse its rows, and 1 to reverse its columns.
 */
public final class LexLeader {
  public static void breakSymmetries(Solver solver, IntVar[] queen, int[] symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (Arrays.stream(symmetries).anyMatch(symmetry -> (symmetry & 4) != 0)) {
      rowOf = solver.makeIntVarArray(n, 0, n - 1, "queenInColumn");
      solver.addConstraint(solver.makeInversePermutationConstraint(queen, rowOf));
    }
    for (int symmetry : symmetries) {
      IntVar[] viewpoint = (symmetry & 4) == 0 ? queen : rowOf;
      IntVar[] image = new IntVar[n];
      for (int row = 0; row < n; row++) {
        IntVar column = viewpoint[(symmetry & 2) == 0 ? row : n - 1 - row];
        image[row] = (symmetry & 1) == 0 ? column : solver.makeDifference(n - 1, column).var();
      }
      solver.addConstraint(solver.makeLexicalLessOrEqual(queen, image));
    }
  }
}
