package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import java.util.Arrays;

/**
 * Of the boards that the symmetries map to each other, keeps the least. A symmetry's number adds 4
 * to transpose the board, then 2 to reverse its rows, and 1 to reverse its columns.
 */
public final class LexLeader {
  public static void breakSymmetries(CpModel model, IntVar[] queen, int[] symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (Arrays.stream(symmetries).anyMatch(symmetry -> (symmetry & 4) != 0)) {
      rowOf = new IntVar[n];
      Arrays.setAll(rowOf, column -> model.newIntVar(0, n - 1, ""));
      model.addInverse(queen, rowOf);
    }
    for (int symmetry : symmetries) {
      IntVar[] viewpoint = (symmetry & 4) == 0 ? queen : rowOf;
      LinearArgument[] image = new LinearArgument[n];
      for (int row = 0; row < n; row++) {
        IntVar column = viewpoint[(symmetry & 2) == 0 ? row : n - 1 - row];
        image[row] = (symmetry & 1) == 0 ? column : LinearExpr.affine(column, -1, n - 1);
      }
      lexLessOrEqual(model, queen, image);
    }
  }

  /** Each Boolean is defined both ways: one that the board left free would double the count. */
  private static void lexLessOrEqual(CpModel model, IntVar[] board, LinearArgument[] image) {
    Literal equalSoFar = model.trueLiteral();
    for (int row = 0; row < board.length; row++) {
      BoolVar stillEqual = model.newBoolVar("");
      model.addImplication(stillEqual, equalSoFar);
      model.addEquality(board[row], image[row]).onlyEnforceIf(stillEqual);
      model
          .addLessThan(board[row], image[row])
          .onlyEnforceIf(new Literal[] {equalSoFar, stillEqual.not()});
      equalSoFar = stillEqual;
    }
  }
}
