package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** queen[row] is the column of that row's queen. No two share a column or a diagonal. */
final class AllDifferentModel {
  static IntVar[] build(Model model, int n, String consistency) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    IntVar[] rising = new IntVar[n];
    IntVar[] falling = new IntVar[n];
    for (int row = 0; row < n; row++) {
      rising[row] = model.offset(queen[row], row);
      falling[row] = model.offset(queen[row], -row);
    }

    model.allDifferent(queen, consistency).post();
    model.allDifferent(rising, consistency).post();
    model.allDifferent(falling, consistency).post();
    return queen;
  }
}
