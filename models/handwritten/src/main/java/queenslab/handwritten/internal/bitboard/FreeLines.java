package queenslab.handwritten.internal.bitboard;

import java.util.Arrays;
import java.util.BitSet;
import queenslab.core.internal.board.OpenSquares;

/**
 * A puzzle reduced to its k free rows and k free columns. Lines {@code 0..k - 1} are the rows and
 * lines {@code k..2k - 1} the columns, and each needs exactly one queen.
 */
final class FreeLines {
  private final int[] rows;
  private final int[] columns;
  private final int boardSize;
  private final BitSet[] crossings;

  FreeLines(OpenSquares squares) {
    rows = squares.freeRows();
    columns = squares.freeColumns();
    boardSize = squares.size();
    int k = rows.length;
    crossings = new BitSet[2 * k];
    Arrays.setAll(crossings, line -> new BitSet());
    for (int row = 0; row < k; row++) {
      for (int column = 0; column < k; column++) {
        if (squares.isOpen(rows[row], columns[column])) {
          crossings[row].set(k + column);
          crossings[k + column].set(row);
        }
      }
    }
  }

  /** k: the number of queens to place. */
  int count() {
    return rows.length;
  }

  int boardSize() {
    return boardSize;
  }

  /** The open squares on each line. */
  int[] sizes() {
    return Arrays.stream(crossings).mapToInt(BitSet::cardinality).toArray();
  }

  /** The line's row or column on the whole board. */
  int position(int line) {
    return line < rows.length ? rows[line] : columns[line - rows.length];
  }

  /** The lines that cross this one on an open square. */
  BitSet crossings(int line) {
    return crossings[line];
  }
}
