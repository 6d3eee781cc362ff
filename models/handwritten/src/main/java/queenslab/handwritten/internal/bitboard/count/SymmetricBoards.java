package queenslab.handwritten.internal.bitboard.count;

import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Counts the boards that a turn leaves unchanged, once for each such turn. With the total, that
 * gives the number of unique boards: no reflection leaves a board of more than one queen unchanged.
 */
final class SymmetricBoards {
  private final int n;
  private final int[] queen;
  private final BooleanSupplier stop;

  SymmetricBoards(int n, BooleanSupplier stop) {
    this.n = n;
    this.queen = new int[n];
    this.stop = stop;
  }

  /** One unit for each square in the left half of the top row. The mirror gives the others. */
  static int units(int n) {
    return n / 2;
  }

  long count(int firstColumn) {
    if (n % 2 == 0) {
      return 2 * placePair(0, firstColumn, 0, 0, 0);
    }
    // A half turn leaves the middle row's queen in place only on the centre.
    queen[n / 2] = n / 2;
    return 2 * placePair(0, firstColumn, 1L << (n / 2), 1L << (n - 1), 1L << (n - 1));
  }

  /** Places a queen together with its image under the half turn. */
  private long placePair(int row, int column, long columns, long rising, long falling) {
    long pairColumns = 1L << column | 1L << (n - 1 - column);
    long pairRising = 1L << (row + column) | 1L << (2 * n - 2 - row - column);
    long pairFalling = 1L << (n - 1 + row - column) | 1L << (n - 1 - row + column);
    boolean attackEachOther = row == column || row + column == n - 1;
    if (attackEachOther
        || ((columns & pairColumns) | (rising & pairRising) | (falling & pairFalling)) != 0) {
      return 0;
    }
    queen[row] = column;
    queen[n - 1 - row] = n - 1 - column;
    if (row + 1 == n / 2) {
      return isUnchangedByQuarterTurns() ? 3 : 1;
    }
    long count = 0;
    for (int next = 0; next < n && !stop.getAsBoolean(); next++) {
      count +=
          placePair(
              row + 1, next, columns | pairColumns, rising | pairRising, falling | pairFalling);
    }
    return count;
  }

  private boolean isUnchangedByQuarterTurns() {
    return IntStream.range(0, n).allMatch(row -> queen[queen[row]] == n - 1 - row);
  }
}
