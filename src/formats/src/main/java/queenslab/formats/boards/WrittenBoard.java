package queenslab.formats.boards;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Verifier;

/**
 * A board as it stood in a text.
 *
 * @param form how it was written, as in "grids"
 * @param queens how many queens it has, which is less than its size if some are not placed yet
 * @param board has {@link #NO_QUEEN} or {@link #SEVERAL_QUEENS} for such a row
 * @param defect why it is not one queen to a row, if it isn't
 * @param rowLines the line of each row, or a single line for the whole board
 * @param valid whether it solves the empty board, which shows that it was read as it was meant
 */
public record WrittenBoard(
    String form,
    int queens,
    Board board,
    Optional<String> defect,
    List<Long> rowLines,
    boolean valid) {
  /** In place of a column, for a row that does not have just one queen. */
  public static final int SEVERAL_QUEENS = Integer.MIN_VALUE;

  public static final int NO_QUEEN = SEVERAL_QUEENS + 1;

  public static WrittenBoard of(String form, int n, List<Square> queens, List<Long> lines) {
    int[] columns = new int[n];
    Arrays.fill(columns, NO_QUEEN);
    String defect = null;
    int badRow = 0;
    for (Square queen : queens) {
      if (queen.row() < 0 || queen.row() >= n) {
        defect = "the queen on " + queen + " is off the board";
        columns[0] = n;
      } else if (columns[queen.row()] == NO_QUEEN) {
        columns[queen.row()] = queen.column();
      } else if (defect == null) {
        badRow = queen.row();
        Square other = new Square(badRow, columns[badRow]);
        defect = "the queens on " + other + " and " + queen + " share a row";
        columns[badRow] = isWithin(other.column(), n) ? SEVERAL_QUEENS : other.column();
      }
    }
    for (int row = 0; row < n && defect == null; row++) {
      if (columns[row] == NO_QUEEN) {
        badRow = row;
        defect = "row " + (row + 1) + " has no queen";
      }
    }
    Board board = Board.of(columns);
    int placed = (int) queens.stream().filter(queen -> queen.column() >= 0).count();
    if (defect == null) {
      return new WrittenBoard(form, placed, board, Optional.empty(), lines, solves(board));
    }
    long line = lines.get(Math.min(badRow, lines.size() - 1));
    return new WrittenBoard(form, placed, board, Optional.of(defect), List.of(line), false);
  }

  private static boolean isWithin(int column, int n) {
    return column <= NO_QUEEN || (column >= 0 && column < n);
  }

  static boolean solves(Board board) {
    return Verifier.check(Puzzle.of(board.size()), board).isEmpty();
  }

  /** Whether it is a grid or a list, which other data is seldom mistaken for. */
  public boolean isPlain() {
    return form.equals("grids") || form.startsWith("lists");
  }

  public long line() {
    return rowLines.get(0);
  }

  public long lineOfRow(int row) {
    return rowLines.get(Math.min(row, rowLines.size() - 1));
  }

  public int size() {
    return board.size();
  }

  boolean isOnBoard() {
    return Arrays.stream(board.toArray()).allMatch(column -> isWithin(column, size()));
  }
}
