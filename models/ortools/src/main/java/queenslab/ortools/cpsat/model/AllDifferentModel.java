package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;

/** queen[row] is the column of that row's queen. No two share a column or a diagonal. */
final class AllDifferentModel {
  static IntVar[] build(CpModel model, int n) {
    IntVar[] queen = new IntVar[n];
    LinearExpr[] rising = new LinearExpr[n];
    LinearExpr[] falling = new LinearExpr[n];
    for (int row = 0; row < n; row++) {
      queen[row] = model.newIntVar(0, n - 1, "queen" + row);
      rising[row] = LinearExpr.affine(queen[row], 1, row);
      falling[row] = LinearExpr.affine(queen[row], 1, -row);
    }

    model.addAllDifferent(queen);
    model.addAllDifferent(rising);
    model.addAllDifferent(falling);
    return queen;
  }
}
