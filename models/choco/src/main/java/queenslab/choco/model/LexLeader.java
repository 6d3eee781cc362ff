package queenslab.choco.model;

import java.util.Arrays;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.nary.channeling.PropInverseChannelAC;
import org.chocosolver.solver.variables.IntVar;

/**
 * Of the boards that the symmetries map to each other, keeps the least. A symmetry's number adds 4
 * to transpose the board, then 2 to reverse its rows, and 1 to reverse its columns.
 */
public final class LexLeader {
  public static void breakSymmetries(Model model, IntVar[] queen, int[] symmetries) {
    int n = queen.length;
    IntVar[] rowOf = queen;
    if (Arrays.stream(symmetries).anyMatch(symmetry -> (symmetry & 4) != 0)) {
      rowOf = model.intVarArray("queenInColumn", n, 0, n - 1, false);
      new Constraint("channel", new PropInverseChannelAC(queen, rowOf, 0, 0)).post();
    }
    for (int symmetry : symmetries) {
      IntVar[] viewpoint = (symmetry & 4) == 0 ? queen : rowOf;
      IntVar[] image = new IntVar[n];
      for (int row = 0; row < n; row++) {
        IntVar column = viewpoint[(symmetry & 2) == 0 ? row : n - 1 - row];
        image[row] = (symmetry & 1) == 0 ? column : model.intView(-1, column, n - 1);
      }
      model.lexLessEq(queen, image).post();
    }
  }
}
