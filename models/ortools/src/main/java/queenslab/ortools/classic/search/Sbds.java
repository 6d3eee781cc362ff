package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.SymmetryBreaker;
import java.util.Arrays;
import java.util.List;

/**
 * Symmetry breaking during search (Gent and Smith), for one symmetry. It tells the solver the image
 * of each decision. Once a decision is refuted, the solver forbids its image wherever the images of
 * the decisions above it hold.
 */
public final class Sbds extends SymmetryBreaker {
  private final IntVar[] queen;
  private final List<Long> addresses;
  private final int symmetry;

  /**
   * A symmetry's number adds 4 to transpose the board, then 2 to reverse its rows, and 1 to reverse
   * its columns.
   */
  public Sbds(IntVar[] queen, int symmetry) {
    this.queen = queen;
    // Each call brings a new Java object for its variable, so only the native address tells which.
    this.addresses = Arrays.stream(queen).map(variable -> IntVar.getCPtr(variable)).toList();
    this.symmetry = symmetry;
  }

  @Override
  public void visitSetVariableValue(IntVar variable, long value) {
    int last = queen.length - 1;
    int index = addresses.indexOf(IntVar.getCPtr(variable));
    int row = (symmetry & 4) == 0 ? index : (int) value;
    int column = (symmetry & 4) == 0 ? (int) value : index;
    addIntegerVariableEqualValueClause(
        queen[(symmetry & 2) == 0 ? row : last - row],
        (symmetry & 1) == 0 ? column : last - column);
  }
}
