package queenslab.choco.model;

import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** A Boolean for each square: one queen in each row and column, at most one on each diagonal. */
final class BooleanModel {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    BoolVar[][] on = model.boolVarMatrix("on", n, n);

    for (int i = 0; i < n; i++) {
      // This makes the row hold exactly one queen, and names its column.
      model.boolsIntChanneling(on[i], queen[i], 0).post();
      model.sum(line(on, i, 0), "=", 1).post();
    }
    for (int start = 0; start < 2 * n - 1; start++) {
      model.sum(line(on, start, -1), "<=", 1).post();
      model.sum(line(on, start - n + 1, 1), "<=", 1).post();
    }
    return queen;
  }

  /** The squares whose column is start + slope * row. */
  private static BoolVar[] line(BoolVar[][] on, int start, int slope) {
    return IntStream.range(0, on.length)
        .filter(row -> start + slope * row >= 0 && start + slope * row < on.length)
        .mapToObj(row -> on[row][start + slope * row])
        .toArray(BoolVar[]::new);
  }
}
