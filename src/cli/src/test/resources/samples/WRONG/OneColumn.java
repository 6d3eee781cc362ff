import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

class OneColumn {
  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Model model = new Model();
    IntVar[] col = model.intVarArray("col", n, 0, n - 1);
    model.allDifferent(col).post();
    for (int a = 0; a < n; a++)
      for (int b = a + 1; b < n; b++) model.distance(col[a], col[b], "!=", b - a).post();
    model.getSolver().solve();
    // Every row is drawn with the first queen's column.
    for (int row = 0; row < n; row++) {
      int at = col[0].getValue();
      System.out.println(". ".repeat(at) + "Q " + ". ".repeat(n - 1 - at));
    }
  }
}
