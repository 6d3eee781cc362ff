package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.util.Arrays;

/** The same model from two viewpoints, rows and columns, with a channel between them. */
final class DualModel {
  static IntVar[] build(CpModel model, int n) {
    IntVar[] queen = new IntVar[n];
    IntVar[] rowOf = new IntVar[n];
    Arrays.setAll(queen, row -> model.newIntVar(0, n - 1, "queen" + row));
    Arrays.setAll(rowOf, column -> model.newIntVar(0, n - 1, "rowOf" + column));

    for (IntVar[] viewpoint : new IntVar[][] {queen, rowOf}) {
      for (int slope = -1; slope <= 1; slope++) {
        LinearExpr[] lines = new LinearExpr[n];
        for (int i = 0; i < n; i++) {
          lines[i] = LinearExpr.affine(viewpoint[i], 1, (long) slope * i);
        }
        model.addAllDifferent(lines);
      }
    }
    // queen[r] = c just when rowOf[c] = r.
    model.addInverse(queen, rowOf);
    return queen;
  }
}
