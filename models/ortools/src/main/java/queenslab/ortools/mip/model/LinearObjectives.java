package queenslab.ortools.mip.model;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import java.util.function.IntBinaryOperator;

/** The objectives, as linear sums. */
public final class LinearObjectives {
  /** A value for each square is linear as it stands. The distance is such a value. */
  public static void bySquare(MPSolver solver, MPVariable[][] on, IntBinaryOperator value) {
    for (int row = 0; row < on.length; row++) {
      for (int column = 0; column < on.length; column++) {
        solver.objective().setCoefficient(on[row][column], value.applyAsInt(row, column));
      }
    }
  }

  /**
   * A step depends on two queens, so each pair of squares in neighbouring rows gets a variable. One
   * unit leaves each queen's square and arrives at the next one's, at the cost of the step's
   * length.
   */
  public static void steps(MPSolver solver, MPVariable[][] on) {
    int n = on.length;
    for (int row = 0; row + 1 < n; row++) {
      MPConstraint[] leaving = balances(solver, on[row]);
      MPConstraint[] arriving = balances(solver, on[row + 1]);
      for (int from = 0; from < n; from++) {
        for (int to = 0; to < n; to++) {
          if (Math.abs(from - to) >= 2) {
            MPVariable step = solver.makeNumVar(0, 1, "");
            leaving[from].setCoefficient(step, 1);
            arriving[to].setCoefficient(step, 1);
            solver.objective().setCoefficient(step, Math.abs(from - to));
          }
        }
      }
    }
  }

  /** For each square, a sum that must equal its variable. */
  private static MPConstraint[] balances(MPSolver solver, MPVariable[] squares) {
    MPConstraint[] balances = new MPConstraint[squares.length];
    for (int column = 0; column < squares.length; column++) {
      balances[column] = solver.makeConstraint(0, 0);
      balances[column].setCoefficient(squares[column], -1);
    }
    return balances;
  }
}
