package queenslab.handwritten.internal.bitboard.count;

import java.util.stream.IntStream;

/**
 * Numbers the diagonals so that those of a half board fit in one word: 31 bits for each direction.
 * A board has more diagonals than that, but a few neighbouring rows meet fewer, so they are
 * numbered modulo 31 and forgotten once they have left the board. The diagonals that run through
 * both halves come first in each direction.
 */
public record Geometry(int n) {
  /** The largest n whose count has been published, and can therefore be checked. */
  public static final int LARGEST_SIZE = 27;

  static final int BITS = 31;

  /** The rows in a half. An odd board has a middle row as well. */
  int half() {
    return n / 2;
  }

  /** How many diagonals of each direction run through both halves. */
  int shared() {
    return 2 * half() - 1;
  }

  long sharedBits() {
    long oneDirection = (1L << shared()) - 1;
    return oneDirection | oneDirection << BITS;
  }

  /** The bits of a square's two diagonals. */
  long diagonals(int row, int column) {
    return 1L << Math.floorMod(row + column - (n - half()), BITS)
        | 1L << (BITS + Math.floorMod(row - column + half() - 1, BITS));
  }

  /** This many neighbouring rows never meet two diagonals with the same number. */
  int rowsWithDistinctBits() {
    return BITS + 1 - n;
  }

  /**
   * A square's distance from the centre if it is in an odd board's middle column, and otherwise 0.
   */
  int upMiddleColumn(int row, int column) {
    return n % 2 == 1 && column == half() ? Math.abs(row - half()) : 0;
  }

  /** The bits of all the diagonals that cross a row. */
  long crossing(int row) {
    long bits = 0;
    for (int column = 0; column < n; column++) {
      bits |= diagonals(row, column);
    }
    return bits;
  }

  /** The bit positions of the shared diagonals, from the longest outwards. */
  int[] longestFirst() {
    return IntStream.range(0, shared())
        .map(i -> half() - 1 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2))
        .flatMap(bit -> IntStream.of(bit, BITS + bit))
        .toArray();
  }
}
