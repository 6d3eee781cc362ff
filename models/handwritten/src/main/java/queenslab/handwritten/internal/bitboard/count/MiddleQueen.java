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
  boolean isOffCentre() {
    return column >= 0 && column < geometry.half();
  }

  /** How far from the centre the middle column's queen may stand. */
  int reach() {
    return geometry.half() - column;
  }

  long diagonals() {
    return column < 0 ? 0 : geometry.diagonals(geometry.half(), column);
  }

  boolean allows(int row, int otherColumn) {
    return column < 0
        || (Math.abs(row - geometry.half()) != Math.abs(otherColumn - column)
            && geometry.upMiddleColumn(row, otherColumn) <= reach());
  }

  /** Turns a set of the columns that this queen leaves free into a set of the board's columns. */
  int skipColumn(int free) {
    int before = column < 0 ? -1 : (1 << column) - 1;
    return (free & before) | (free & ~before) << 1;
  }
}
