package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import queenslab.core.Board;
import queenslab.core.Square;

/**
 * A board as it stood in a file.
 *
 * @param form how it was written, as in "grids"
 * @param queens how many queens it has, which is its size unless it has a defect
 * @param board its queens, unless it has a defect
 * @param defect why the drawing is not one queen to a row, if it isn't
 * @param rowLines the line of each row, or a single line if the whole board stood on one
 */
public record WrittenBoard(
    String form, int queens, Board board, Optional<String> defect, List<Long> rowLines) {
  public long line() {
    return rowLines.get(0);
  }

  public long lineOfRow(int row) {
    return rowLines.get(Math.min(row, rowLines.size() - 1));
  }

  /** The board with the queens of each row in these columns, of which there should be one. */
  static WrittenBoard ofRows(String form, List<int[]> rows, List<Long> lines) {
    int count = rows.stream().mapToInt(queens -> queens.length).sum();
    for (int row = 0; row < rows.size(); row++) {
      int[] queens = rows.get(row);
      if (queens.length != 1) {
        String defect =
            queens.length == 0
                ? "row " + (row + 1) + " has no queen"
                : "the queens on "
                    + new Square(row, queens[0])
                    + " and "
                    + new Square(row, queens[1])
                    + " share a row";
        return new WrittenBoard(
            form,
            count,
            Board.of(new int[rows.size()]),
            Optional.of(defect),
            List.of(lines.get(Math.min(row, lines.size() - 1))));
      }
    }
    return new WrittenBoard(
        form,
        count,
        Board.of(rows.stream().mapToInt(queens -> queens[0]).toArray()),
        Optional.empty(),
        List.copyOf(lines));
  }

  /** The board with a queen on each of these squares, which are on it. */
  static WrittenBoard ofSquares(String form, int n, List<Square> queens, long line) {
    List<int[]> rows = new ArrayList<>(Collections.nCopies(n, new int[0]));
    for (Square queen : queens) {
      int[] earlier = rows.get(queen.row());
      // Two queens in a row are enough to show the defect.
      rows.set(
          queen.row(),
          earlier.length == 0
              ? new int[] {queen.column()}
              : new int[] {earlier[0], queen.column()});
    }
    WrittenBoard drawn = ofRows(form, rows, List.of(line));
    return new WrittenBoard(form, n, drawn.board, drawn.defect, drawn.rowLines);
  }
}
