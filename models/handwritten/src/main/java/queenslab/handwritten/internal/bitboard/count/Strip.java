package queenslab.handwritten.internal.bitboard.count;

import java.util.stream.LongStream;

/**
 * The ways to fill a few neighbouring rows, for each set of columns. A set's list is worked out when
 * it is first needed, and then serves thousands of units.
 */
final class Strip {
  static final int MOST_ROWS = 4;

  /** 4 factorial. */
  static final int MOST_WAYS = 24;

  private static final int[][] CHOOSE = pascalsTriangle();

  private final Geometry geometry;
  private final int[] rows;

  /** Two words a way: its diagonals, and how far from the centre its middle-column queen stands. */
  private final long[][] waysByRank;

  Strip(Geometry geometry, int[] rows) {
    this.geometry = geometry;
    this.rows = rows;
    waysByRank = new long[CHOOSE[geometry.n()][rows.length]][];
  }

  int height() {
    return rows.length;
  }

  /**
   * Copies out the diagonals of the ways that avoid the taken ones and keep the middle column's queen
   * within reach of the centre. Returns their number.
   */
  int select(int columns, long taken, int reach, long[] selected) {
    int rank = rank(columns);
    if (waysByRank[rank] == null) {
      waysByRank[rank] = ways(0, columns, 0, 0, LongStream.builder()).build().toArray();
    }
    long[] ways = waysByRank[rank];
    int count = 0;
    for (int i = 0; i < ways.length; i += 2) {
      selected[count] = ways[i];
      count += Geometry.oneIfEmpty((ways[i] & taken) | (reach - ways[i + 1]) >>> 63);
    }
    return count;
  }

  private LongStream.Builder ways(int step, int columns, long taken, int distance, LongStream.Builder found) {
    if (step == rows.length) {
      return found.add(taken).add(distance);
    }
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long square = geometry.diagonals(rows[step], column);
      if ((taken & square) == 0) {
        ways(step + 1, columns & ~(1 << column), taken | square, distance + geometry.upMiddleColumn(rows[step], column), found);
      }
    }
    return found;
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
