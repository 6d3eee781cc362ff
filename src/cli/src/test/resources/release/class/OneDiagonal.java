import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Wrong on purpose: the loop over the slopes starts too late. */
class OneDiagonal {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int slope = 0; slope <= 1; slope++) {
      IntVar[] lines = new IntVar[n];
      for (int row = 0; row < n; row++) {
        lines[row] = model.offset(queen[row], slope * row);
      }
      model.allDifferent(lines).post();
    }
    return queen;
  }
}
