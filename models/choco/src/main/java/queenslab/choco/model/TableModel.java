package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/** The binary model in extension: for each two rows, a table of the columns that they may have. */
final class TableModel {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int apart = 1; apart < n; apart++) {
      Tuples allowed = new Tuples(true);
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < n; b++) {
          if (a != b && Math.abs(a - b) != apart) {
            allowed.add(a, b);
          }
        }
      }
      // AC-3 on bit sets keeps each table arc consistent.
      for (int row = 0; row + apart < n; row++) {
        model.table(queen[row], queen[row + apart], allowed, "AC3bit+rm").post();
      }
    }
    return queen;
  }
}
