import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Wrong on purpose: it takes the first queen to be left or right of the middle. */
class LosesTheMiddle {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int slope = -1; slope <= 1; slope++) {
      IntVar[] lines = new IntVar[n];
      for (int row = 0; row < n; row++) {
        lines[row] = model.offset(queen[row], slope * row);
      }
      model.allDifferent(lines).post();
    }
    model.or(model.arithm(queen[0], "<", n / 2), model.arithm(queen[0], ">", (n - 1) / 2)).post();
    return queen;
  }
}
