package queenslab.ortools.classic;

import com.google.ortools.Loader;
import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** N-Queens in OR-Tools' classic CP solver, from variables to printed boards. The argument is n. */
public class Queens {
  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
    Loader.loadNativeLibraries();

    // queen[row] is the column of that row's queen.
    Solver solver = new Solver("queens");
    IntVar[] queen = solver.makeIntVarArray(n, 0, n - 1, "queen");

    // Along one diagonal column + row is constant, and along the other column - row is.
    IntVar[] rising = new IntVar[n];
    IntVar[] falling = new IntVar[n];
    for (int row = 0; row < n; row++) {
      rising[row] = solver.makeSum(queen[row], row).var();
      falling[row] = solver.makeSum(queen[row], -row).var();
    }

    // The false asks for forward checking. With true, bounds are kept consistent as well.
    solver.addConstraint(solver.makeAllDifferent(queen, false));
    solver.addConstraint(solver.makeAllDifferent(rising, false));
    solver.addConstraint(solver.makeAllDifferent(falling, false));

    // First-fail picks the row with the fewest columns left. Its lowest column is tried first.
    solver.newSearch(solver.makePhase(queen, Solver.CHOOSE_MIN_SIZE, Solver.ASSIGN_MIN_VALUE));

    // A variable has a value only while the search stands at a solution.
    while (solver.nextSolution()) {
      for (IntVar variable : queen) {
        int column = (int) variable.value();
        System.out.println(". ".repeat(column) + "Q" + " .".repeat(n - 1 - column));
      }
      System.out.println();
    }
    System.out.println(solver.solutions() + " solutions, " + solver.failures() + " failures");
    solver.endSearch();
  }
}
