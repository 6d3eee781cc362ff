import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

class Queens {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n; b++) {
        model.arithm(queen[a], "!=", queen[b]).post();
        model.distance(queen[a], queen[b], "!=", b - a).post();
      }
    }
    return queen;
  }
}
