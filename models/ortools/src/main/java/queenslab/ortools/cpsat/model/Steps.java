package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;

/** The sum of |queen[row] - queen[row + 1]|: how far each queen stands from the next. */
public final class Steps {
  public static LinearExpr steps(CpModel model, IntVar[] queen) {
    IntVar[] step = new IntVar[queen.length - 1];
    for (int row = 0; row < step.length; row++) {
      step[row] = model.newIntVar(0, queen.length - 1, "step" + row);
      model.addAbsEquality(
          step[row], LinearExpr.newBuilder().add(queen[row]).addTerm(queen[row + 1], -1));
    }
    return LinearExpr.sum(step);
  }
}
