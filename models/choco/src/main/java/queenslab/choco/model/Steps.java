package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The sum of |queen[row] - queen[row + 1]|: how far each queen stands from the next. */
public final class Steps {
  public static IntVar steps(Model model, IntVar[] queen) {
    int n = queen.length;
    IntVar[] step = new IntVar[n - 1];
    for (int row = 0; row + 1 < n; row++) {
      IntVar across = model.intVar("across" + row, 1 - n, n - 1);
      model.arithm(queen[row], "-", queen[row + 1], "=", across).post();
      step[row] = model.abs(across);
    }
    return n == 1 ? model.intVar(0) : model.sum("steps", step);
  }
}
