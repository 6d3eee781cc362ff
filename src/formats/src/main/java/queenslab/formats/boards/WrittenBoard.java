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
  private static final int NONE = Integer.MIN_VALUE;

  static WrittenBoard of(String form, int n, List<Square> queens, List<Long> lines) {
    int[] columns = new int[n];
    Arrays.fill(columns, NONE);
    String defect = null;
    int badRow = 0;
    for (Square queen : queens) {
      if (queen.row() < 0 || queen.row() >= n) {
        defect = "the queen on " + queen + " is off the board";
        columns[0] = n;
      } else if (columns[queen.row()] == NONE) {
        columns[queen.row()] = queen.column();
      } else if (defect == null) {
        badRow = queen.row();
        defect =
            "the queens on "
                + new Square(badRow, columns[badRow])
                + " and "
                + queen
                + " share a row";
      }
    }
    for (int row = 0; row < n; row++) {
      if (columns[row] == NONE && defect == null) {
        badRow = row;
        defect = "row " + (row + 1) + " has no queen";
      }
      columns[row] = columns[row] == NONE ? 0 : columns[row];
    }
    Board board = Board.of(columns);
    int placed = (int) queens.stream().filter(queen -> queen.column() >= 0).count();
    List<Long> at = defect == null ? lines : List.of(lines.get(Math.min(badRow, lines.size() - 1)));
    return new WrittenBoard(
        form, placed, board, Optional.ofNullable(defect), at, defect == null && solves(board));
  }

  static boolean solves(Board board) {
    return Verifier.check(Puzzle.of(board.size()), board).isEmpty();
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
    return Arrays.stream(board.toArray()).allMatch(column -> column >= 0 && column < size());
  }
}
