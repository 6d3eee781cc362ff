package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.util.Arrays;

/** allDifferent on the columns, and disequalities for the diagonals. */
final class MixedModel {
  static IntVar[] build(CpModel model, int n) {
    IntVar[] queen = new IntVar[n];
    Arrays.setAll(queen, row -> model.newIntVar(0, n - 1, "queen" + row));

    model.addAllDifferent(queen);
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        model.addDifferent(queen[a], LinearExpr.affine(queen[b], 1, b - a));
        model.addDifferent(queen[a], LinearExpr.affine(queen[b], 1, a - b));
      }
    }
    return queen;
  }
}
