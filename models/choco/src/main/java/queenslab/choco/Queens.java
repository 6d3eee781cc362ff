package queenslab.choco;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.variables.IntVar;

/** N-Queens in Choco Solver, from variables to printed boards. The argument is n. */
public class Queens {
  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;

    // queen[row] is the column of that row's queen. The false asks for domains that can have holes.
    Model model = new Model("queens");
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);

    // Along one diagonal column + row is constant, and along the other column - row is.
    IntVar[] rising = new IntVar[n];
    IntVar[] falling = new IntVar[n];
    for (int row = 0; row < n; row++) {
      rising[row] = model.offset(queen[row], row);
      falling[row] = model.offset(queen[row], -row);
    }

    // "FC" is forward checking. "BC" and "AC" prune more, and cost more.
    model.allDifferent(queen, "FC").post();
    model.allDifferent(rising, "FC").post();
    model.allDifferent(falling, "FC").post();

    // First-fail picks the row with the fewest columns left. Its lowest column is tried first.
    Solver solver = model.getSolver();
    solver.setSearch(Search.intVarSearch(new FirstFail(model), new IntDomainMin(), queen));

    // Each call goes on to the next solution, until there is none.
    while (solver.solve()) {
      for (IntVar column : queen) {
        System.out.println(
            ". ".repeat(column.getValue()) + "Q" + " .".repeat(n - 1 - column.getValue()));
      }
      System.out.println();
    }
    System.out.println(
        solver.getSolutionCount() + " solutions, " + solver.getFailCount() + " failures");
  }
}
