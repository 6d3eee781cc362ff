package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;

/** The sum of |queen[row] - row|: how far the queens stand from the main diagonal. */
public final class Distance {
  public static LinearExpr distance(CpModel model, IntVar[] queen) {
    IntVar[] away = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      away[row] = model.newIntVar(0, queen.length - 1, "away" + row);
      model.addAbsEquality(away[row], LinearExpr.affine(queen[row], 1, -row));
    }
    return LinearExpr.sum(away);
  }
}
