package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.nary.channeling.PropInverseChannelAC;
import org.chocosolver.solver.variables.IntVar;

/** The same model from two viewpoints, rows and columns, with a channel between them. */
final class DualModel {
  static IntVar[] build(Model model, int n, String consistency) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    IntVar[] rowOf = model.intVarArray("rowOf", n, 0, n - 1, false);

    for (IntVar[] viewpoint : new IntVar[][] {queen, rowOf}) {
      for (int slope = -1; slope <= 1; slope++) {
        IntVar[] lines = new IntVar[n];
        for (int i = 0; i < n; i++) {
          lines[i] = model.offset(viewpoint[i], slope * i);
        }
        model.allDifferent(lines, consistency).post();
      }
    }
    // queen[r] = c just when rowOf[c] = r. inverseChanneling would add bounds consistency unasked.
    new Constraint("channel", new PropInverseChannelAC(queen, rowOf, 0, 0)).post();
    return queen;
  }
}
