package queenslab.handwritten.internal.bitboard.count;

/**
 * The ways to fill a few neighbouring rows, for each set of columns. A set's list is worked out
 * when it is first needed, and then serves thousands of units.
 */
final class Strip {
  static final int MOST_ROWS = 4;

  private static final int[][] CHOOSE = pascalsTriangle();

  private final Geometry geometry;
  private final int[] rows;

  private final Ways[] waysByRank;

  Strip(Geometry geometry, int[] rows) {
    this.geometry = geometry;
    this.rows = rows;
    waysByRank = new Ways[CHOOSE[geometry.n()][rows.length]];
  }

  int height() {
    return rows.length;
  }

  Ways ways(int columns) {
    int rank = rank(columns);
    if (waysByRank[rank] == null) {
      waysByRank[rank] = new Ways(geometry.half() + 1);
      collect(0, columns, 0, 0, waysByRank[rank]);
    }
    return waysByRank[rank];
  }

  private void collect(int step, int columns, long taken, int distance, Ways found) {
    if (step == rows.length) {
      found.add(taken, distance);
    }
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long square = geometry.diagonals(rows[step], column);
      if ((taken & square) == 0) {
        collect(
            step + 1,
            columns & ~(1 << column),
            taken | square,
            distance + geometry.upMiddleColumn(rows[step], column),
            found);
      }
    }
  }

  /** The set's place among all sets of its size: the combinatorial number system. */
  private static int rank(int columns) {
    int rank = 0;
    for (int rest = columns, size = 1; rest != 0; rest &= rest - 1, size++) {
      rank += CHOOSE[Integer.numberOfTrailingZeros(rest)][size];
    }
    return rank;
  }

  private static int[][] pascalsTriangle() {
    int[][] choose = new int[Geometry.LARGEST_SIZE + 1][MOST_ROWS + 1];
    for (int n = 0; n < choose.length; n++) {
      choose[n][0] = 1;
      for (int k = 1; n > 0 && k <= MOST_ROWS; k++) {
        choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
      }
    }
    return choose;
  }
}
