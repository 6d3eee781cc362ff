package queenslab.ortools.internal.cpsat;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import java.util.Arrays;
import java.util.List;
import queenslab.core.internal.board.Symmetry;

/** Lex-leader constraints: of the boards that the symmetries map to each other, keep the least. */
final class SymmetryBreaking {
  private SymmetryBreaking() {}

  static void post(CpModel model, IntVar[] queen, List<Symmetry> symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (symmetries.stream().anyMatch(Symmetry::transposes)) {
      rowOf = new IntVar[n];
      Arrays.setAll(rowOf, column -> model.newIntVar(0, n - 1, ""));
      model.addInverse(queen, rowOf);
    }
    for (Symmetry symmetry : symmetries) {
      lexLessOrEqual(
          model,
          queen,
          symmetry.<LinearArgument>apply(
              List.of(queen), List.of(rowOf), x -> LinearExpr.affine(x, -1, n - 1)));
    }
  }

  /**
   * Each Boolean is defined in both directions: one that the board left free would double the
   * count.
   */
  private static void lexLessOrEqual(CpModel model, IntVar[] board, List<LinearArgument> image) {
    Literal equalSoFar = model.trueLiteral();
    for (int row = 0; row < board.length; row++) {
      BoolVar stillEqual = model.newBoolVar("");
      model.addImplication(stillEqual, equalSoFar);
      model.addEquality(board[row], image.get(row)).onlyEnforceIf(stillEqual);
      model
          .addLessThan(board[row], image.get(row))
          .onlyEnforceIf(new Literal[] {equalSoFar, stillEqual.not()});
      equalSoFar = stillEqual;
    }
  }
}
