package queenslab.handwritten.internal.bitboard.count;

/**
 * Lists the ways to fill the top or bottom half of the board with queens in a given set of columns.
 * A half is a way to fill its left quadrant, and a way to fill the other rows in its right one.
 */
final class Halves {
  private final Geometry geometry;
  private final Quadrants quadrants;
  private final Placements below = new Placements();
  private final Placements tied = new Placements();

  Halves(Geometry geometry, Quadrants quadrants) {
    this.geometry = geometry;
    this.quadrants = quadrants;
  }

  /** Lists the halves that use these columns, and whose {@link Arms arm} is at most the limit. */
  void list(int columns, MiddleQueen middle, int limit) {
    int leftColumns = columns & ((1 << geometry.half()) - 1);
    Quadrant left = quadrants.of(leftColumns, middle);
    Quadrant right = quadrants.of(columns ^ leftColumns, middle);
    int[] leftRows = quadrants.rowSets().ofSize(Integer.bitCount(leftColumns));
    below.clear();
    tied.clear();
    for (int group = 0; group < leftRows.length; group++) {
      int arm = Arms.value(geometry, leftRows[group]);
      if (arm <= limit) {
        // The complements of increasing sets decrease.
        int other = leftRows.length - 1 - group;
        (arm < limit ? below : tied)
            .addUnions(
                left.ways(),
                left.starts()[group],
                left.starts()[group + 1],
                right.ways(),
                right.starts()[other],
                right.starts()[other + 1]);
      }
    }
  }

  /** The halves last listed whose arm is below the limit. */
  Placements below() {
    return below;
  }

  /** Those whose arm equals it. */
  Placements tied() {
    return tied;
  }
}
