package queenslab.core.internal.board;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** The lines that a puzzle's placed queens take up. */
final class PlacedQueens {
  final Puzzle puzzle;
  private final int[] columnOfRow;
  private final BitSet columns = new BitSet();
  private final BitSet rising = new BitSet();
  private final BitSet falling = new BitSet();

  /** Why the placed queens cannot all stand, if so. */
  @Nullable String conflict;

  PlacedQueens(Puzzle puzzle) {
    this.puzzle = puzzle;
    List<Square> queens = puzzle.queens();
    // The queens are sorted, so the last one tells how many rows need an entry.
    columnOfRow = new int[queens.isEmpty() ? 0 : queens.get(queens.size() - 1).row() + 1];
    Arrays.fill(columnOfRow, -1);
    for (Square queen : queens) {
      if (conflict == null) {
        conflict = conflictOf(queen);
      }
      columnOfRow[queen.row()] = queen.column();
      columns.set(queen.column());
      rising.set(queen.row() + queen.column());
      falling.set(queen.row() - queen.column() + puzzle.size());
    }
  }

  /** The column of the row's placed queen, or -1. */
  int columnIn(int row) {
    return row < columnOfRow.length ? columnOfRow[row] : -1;
  }

  boolean takesColumn(int column) {
    return columns.get(column);
  }

  boolean allows(int row, int column) {
    int given = columnIn(row);
    return given >= 0 ? given == column : !attacks(row, column) && !puzzle.isBlocked(row, column);
  }

  private boolean attacks(int row, int column) {
    return columns.get(column)
        || rising.get(row + column)
        || falling.get(row - column + puzzle.size());
  }

  private @Nullable String conflictOf(Square queen) {
    if (puzzle.isBlocked(queen.row(), queen.column())) {
      return "the placed queen on " + queen + " stands on a blocked square";
    }
    if (columnIn(queen.row()) < 0 && !attacks(queen.row(), queen.column())) {
      return null;
    }
    Square attacker =
        puzzle.queens().stream().filter(other -> inLine(other, queen)).findFirst().orElseThrow();
    return "the placed queens on " + attacker + " and " + queen + " attack each other";
  }

  private static boolean inLine(Square a, Square b) {
    int rows = Math.abs(a.row() - b.row());
    int across = Math.abs(a.column() - b.column());
    return rows == 0 || across == 0 || rows == across;
  }
}
