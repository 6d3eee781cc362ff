package queenslab.ortools.cpsat;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;

/** N-Queens in OR-Tools' CP-SAT, from variables to printed boards. The argument is n. */
public class Queens {
  private static long solutions;

  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
    Loader.loadNativeLibraries();

    // queen[row] is the column of that row's queen. Along one diagonal column + row is constant,
    // and along the other column - row is.
    CpModel model = new CpModel();
    IntVar[] queen = new IntVar[n];
    LinearExpr[] rising = new LinearExpr[n];
    LinearExpr[] falling = new LinearExpr[n];
    for (int row = 0; row < n; row++) {
      queen[row] = model.newIntVar(0, n - 1, "queen" + row);
      rising[row] = LinearExpr.affine(queen[row], 1, row);
      falling[row] = LinearExpr.affine(queen[row], 1, -row);
    }
    model.addAllDifferent(queen);
    model.addAllDifferent(rising);
    model.addAllDifferent(falling);

    // CP-SAT chooses its own search. With more than one worker it would miss solutions.
    CpSolver solver = new CpSolver();
    solver.getParameters().setEnumerateAllSolutions(true).setNumWorkers(1);

    CpSolverSolutionCallback printer =
        new CpSolverSolutionCallback() {
          @Override
          public void onSolutionCallback() {
            solutions++;
            for (IntVar variable : queen) {
              int column = (int) value(variable);
              System.out.println(". ".repeat(column) + "Q" + " .".repeat(n - 1 - column));
            }
            System.out.println();
          }
        };

    // OPTIMAL and INFEASIBLE mean that the search finished. Otherwise there may be more solutions.
    CpSolverStatus status = solver.solve(model, printer);
    System.out.println("Status: " + status);
    System.out.println(solutions + " solutions, " + solver.numConflicts() + " conflicts");
  }
}
