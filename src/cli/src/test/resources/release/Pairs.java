import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

class Pairs {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        for (int slope = -1; slope <= 1; slope++) {
          model.arithm(queen[a], "!=", queen[b], "+", slope * (b - a)).post();
        }
      }
    }
    return queen;
  }
}
