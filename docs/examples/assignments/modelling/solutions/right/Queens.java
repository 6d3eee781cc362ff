import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

class Queens {
  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    IntVar[] rising = new IntVar[n];
    IntVar[] falling = new IntVar[n];
    for (int row = 0; row < n; row++) {
      rising[row] = model.offset(queen[row], row);
      falling[row] = model.offset(queen[row], -row);
    }
    model.allDifferent(queen).post();
    model.allDifferent(rising).post();
    model.allDifferent(falling).post();
    return queen;
  }
}
