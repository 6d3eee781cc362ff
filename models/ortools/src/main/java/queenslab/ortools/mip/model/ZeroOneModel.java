package queenslab.ortools.mip.model;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import java.util.Arrays;

/**
 * A 0/1 variable for each square. Each row and column adds up to 1, and each diagonal to 1 at most.
 */
public final class ZeroOneModel {
  public static MPVariable[][] build(MPSolver solver, int n) {
    MPVariable[][] on = new MPVariable[n][];
    Arrays.setAll(on, row -> solver.makeBoolVarArray(n));

    MPConstraint[] rows = sums(solver, n, 1);
    MPConstraint[] columns = sums(solver, n, 1);
    MPConstraint[] rising = sums(solver, 2 * n - 1, 0);
    MPConstraint[] falling = sums(solver, 2 * n - 1, 0);
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        rows[row].setCoefficient(on[row][column], 1);
        columns[column].setCoefficient(on[row][column], 1);
        rising[row + column].setCoefficient(on[row][column], 1);
        falling[row - column + n - 1].setCoefficient(on[row][column], 1);
      }
    }
    return on;
  }

  private static MPConstraint[] sums(MPSolver solver, int count, int least) {
    MPConstraint[] sums = new MPConstraint[count];
    Arrays.setAll(sums, line -> solver.makeConstraint(least, 1));
    return sums;
  }
}
