import com.google.ortools.Loader;
import com.google.ortools.constraintsolver.*;

class NativeCrash {
  public static void main(String[] args) {
    Loader.loadNativeLibraries();
    int n = Integer.parseInt(args[0]);
    Solver solver = new Solver("queens");
    IntVar[] q = solver.makeIntVarArray(n, 0, n - 1);
    for (int slope = -1; slope <= 1; slope++) {
      IntVar[] line = new IntVar[n];
      for (int row = 0; row < n; row++) line[row] = solver.makeSum(q[row], slope * row).var();
      solver.addConstraint(solver.makeAllDifferent(line));
    }
    solver.solve(solver.makePhase(q, Solver.CHOOSE_FIRST_UNBOUND, Solver.ASSIGN_MIN_VALUE));
    // The search has ended, so the queen has no value, and asking for one aborts the JVM.
    System.out.println(q[0].value());
  }
}
