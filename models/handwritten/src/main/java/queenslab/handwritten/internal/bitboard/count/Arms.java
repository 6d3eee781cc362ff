package queenslab.handwritten.internal.bitboard.count;

/**
 * Uses the transpose where {@link MiddleQueen} cannot. A board has four arms: its left, right, top
 * and bottom lines. An arm's value records which of those lines have their queens on the same side
 * of the middle. Flips and mirrors keep the greater value of the two column arms, and that of the
 * two row arms. The transpose swaps the two.
 *
 * <p>So a board counts twice if its column arms have the greater value, once on a tie, and
 * otherwise need not be found. A unit fixes the column arms, and each half has one row arm.
 */
final class Arms {
  /** Above the value of any arm. */
  static final int NO_LIMIT = Integer.MAX_VALUE;

  private Arms() {}

  /** {@code lines} has a bit for each line on one side, with the lowest at the board's edge. */
  static int value(Geometry geometry, int lines) {
    // Which lines differ from the next. A reflection changes every line's side, and so none of
    // this.
    return (lines ^ lines >>> 1) & ((1 << (geometry.half() - 1)) - 1);
  }

  /** The greater value of the column arms, when the top half has these columns. */
  static int ofColumns(Geometry geometry, int topColumns) {
    int fromTheRight = Integer.reverse(topColumns) >>> (Integer.SIZE - geometry.n());
    return Math.max(value(geometry, topColumns), value(geometry, fromTheRight));
  }
}
