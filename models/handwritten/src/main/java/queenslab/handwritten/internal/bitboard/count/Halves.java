package queenslab.handwritten.internal.bitboard.count;

/**
 * Lists the ways to fill the top or bottom half of the board with queens in a given set of columns.
 * A half is a way to fill some rows in its left quadrant, and the other rows in its right one.
 */
final class Halves {
  private final Geometry geometry;
  private final Quadrants quadrants;
  private final int batchSize;
  private final Placements below = new Placements();
  private final Placements tied = new Placements();

  /** Takes the halves whose {@link Arms arm} is below the limit, and those whose arm equals it. */
  interface Batches {
    long sum(Placements below, Placements tied);
  }

  Halves(Geometry geometry, Quadrants quadrants, int batchSize) {
    this.geometry = geometry;
    this.quadrants = quadrants;
    this.batchSize = batchSize;
  }

  /** Hands over the halves that use these columns, and adds up what the batches return. */
  long sum(int columns, MiddleQueen middle, int limit, Batches batches) {
    int leftColumns = columns & ((1 << geometry.half()) - 1);
    Quadrant left = quadrants.of(leftColumns, middle);
    Quadrant right = quadrants.of(columns ^ leftColumns, middle);
    int[] leftRows = quadrants.rowSets().ofSize(Integer.bitCount(leftColumns));
    long sum = 0;
    for (int group = 0; group < leftRows.length; ) {
      group = fill(group, left, right, leftRows, limit);
      sum += batches.sum(below, tied);
    }
    return sum;
  }

  /** Lists one batch, from the given group on, and returns the next group. */
  private int fill(int first, Quadrant left, Quadrant right, int[] leftRows, int limit) {
    below.clear();
    tied.clear();
    int group = first;
    for (; group < leftRows.length && below.size() < batchSize; group++) {
      int arm = Arms.value(geometry, leftRows[group]);
      if (arm <= limit) {
        // The complements of increasing sets decrease.
        int other = leftRows.length - 1 - group;
        (arm < limit ? below : tied)
            .addUnions(
                left.ways,
                left.starts[group],
                left.starts[group + 1],
                right.ways,
                right.starts[other],
                right.starts[other + 1]);
      }
    }
    return group;
  }
}
