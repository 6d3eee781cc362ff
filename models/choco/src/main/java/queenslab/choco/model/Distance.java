package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The sum of |queen[row] - row|: how far the queens stand from the main diagonal. */
public final class Distance {
  public static IntVar distance(Model model, IntVar[] queen) {
    IntVar[] away = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      away[row] = model.abs(model.offset(queen[row], -row));
    }
    return model.sum("distance", away);
  }
}
