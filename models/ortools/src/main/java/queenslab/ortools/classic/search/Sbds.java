package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;
import com.google.ortools.constraintsolver.SymmetryBreaker;
import java.util.Arrays;
import java.util.List;

/**
 * Symmetry breaking during search (Gent and Smith), for one symmetry. It tells the solver the image
 * of each decision. Once a decision is refuted, the solver forbids its image wherever the images of
 * the decisions above it hold.
 */
public final class Sbds extends SymmetryBreaker {
  private final IntVar[] on;
  private final List<Long> addresses;
  private final int symmetry;

  private Sbds(IntVar[] queen, IntVar[] on, int symmetry) {
    this.on = on;
    // Each call brings a new Java object for its variable, so only the native address tells which.
    this.addresses = Arrays.stream(queen).map(variable -> IntVar.getCPtr(variable)).toList();
    this.symmetry = symmetry;
  }

  /**
   * A symmetry's number adds 4 to transpose the board, then 2 to reverse its rows, and 1 to reverse
   * its columns.
   */
  public static Sbds[] breakers(Solver solver, IntVar[] queen, int[] symmetries) {
    // Left to itself, the solver makes a square's Boolean in mid-search, and then repeats boards.
    IntVar[] on = Squares.squares(solver, queen);
    return Arrays.stream(symmetries).mapToObj(one -> new Sbds(queen, on, one)).toArray(Sbds[]::new);
  }

  @Override
  public void visitSetVariableValue(IntVar variable, long value) {
    int n = addresses.size();
    int index = addresses.indexOf(IntVar.getCPtr(variable));
    int row = (symmetry & 4) == 0 ? index : (int) value;
    int column = (symmetry & 4) == 0 ? (int) value : index;
    int imageRow = (symmetry & 2) == 0 ? row : n - 1 - row;
    int imageColumn = (symmetry & 1) == 0 ? column : n - 1 - column;
    addIntegerVariableEqualValueClause(on[imageRow * n + imageColumn], 1);
  }
}
