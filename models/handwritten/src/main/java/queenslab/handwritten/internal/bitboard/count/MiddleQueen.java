package queenslab.handwritten.internal.bitboard.count;

/**
 * The queen in an odd board's middle row, and what it rules out.
 *
 * <p>Transposing the board swaps this queen with the middle column's. The two cannot be equally far
 * from the centre, where they would attack each other. So in just half of the boards the column's
 * queen is the nearer, and only those are searched.
 *
 * @param column in the left half or on the centre; -1 on an even board, which has no such queen
 */
record MiddleQueen(Geometry geometry, int column) {
  boolean exists() {
    return column >= 0;
  }

  boolean isOffCentre() {
    return exists() && column < geometry.half();
  }

  boolean allows(int row, int otherColumn) {
    int half = geometry.half();
    int distance = Math.abs(row - half);
    return !exists()
        || (distance != Math.abs(otherColumn - column)
            && (otherColumn != half || distance < half - column));
  }

  /** Turns a set of the columns that this queen leaves free into a set of the board's columns. */
  int skipColumn(int free) {
    int before = exists() ? (1 << column) - 1 : -1;
    return (free & before) | (free & ~before) << 1;
  }
}
