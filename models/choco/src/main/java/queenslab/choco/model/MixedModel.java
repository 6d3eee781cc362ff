package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** allDifferent on the columns, and disequalities for the diagonals. */
final class MixedModel {
  static IntVar[] build(Model model, int n, String consistency) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);

    model.allDifferent(queen, consistency).post();
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        model.arithm(queen[a], "!=", queen[b], "+", b - a).post();
        model.arithm(queen[a], "!=", queen[b], "-", b - a).post();
      }
    }
    return queen;
  }
}
