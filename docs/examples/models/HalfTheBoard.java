import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Wrong on purpose: it breaks the mirror symmetry, and nothing adds the images back. */
class HalfTheBoard {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int slope = -1; slope <= 1; slope++) {
      IntVar[] lines = new IntVar[n];
      for (int row = 0; row < n; row++) {
        lines[row] = model.offset(queen[row], slope * row);
      }
      model.allDifferent(lines).post();
    }
    model.arithm(queen[0], "<=", (n - 1) / 2).post();
    return queen;
  }
}
