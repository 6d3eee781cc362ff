package queenslab.handwritten.internal.bitboard.count;

/**
 * Numbers the diagonals so that those of a half board fit in one word. The two directions
 * alternate, from the longest diagonals outwards, so those that run through both halves come first.
 */
public record Geometry(int n) {
  /** The largest n whose count has been published, and can therefore be checked. */
  public static final int LARGEST_SIZE = 27;

  /** The rows in a half. An odd board has a middle row as well. */
  int half() {
    return n / 2;
  }

  /** How many diagonals run through both halves. */
  int shared() {
    return 2 * (2 * half() - 1);
  }

  /** The bits of a square's two diagonals. */
  long diagonals(int row, int column) {
    return bit(row + column - (n - 1)) | bit(row - column) << 1;
  }

  /**
   * The bit of the square's diagonal that never leaves its quadrant, if it has one. A word has no
   * room for these, so they borrow the bits of diagonals that miss the quadrant.
   */
  long borrowed(int row, int column) {
    int rising = row + column - (n - 1);
    int falling = row - column;
    return (Math.abs(rising) > half() ? bit(rising) : 0)
        | (Math.abs(falling) > half() ? bit(falling) << 1 : 0);
  }

  private long bit(int fromLongest) {
    int wrapped = Math.floorMod(fromLongest + half(), 2 * half() + 1) - half();
    return 1L << (2 * (wrapped > 0 ? 2 * wrapped - 1 : -2 * wrapped));
  }
}
