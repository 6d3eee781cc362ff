package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Lists the quadrants of the top or the bottom half, for all threads. */
final class Quadrants {
  /** On larger boards too few lists would fit to matter, and the halves need the room. */
  private static final int LARGEST_KEPT = 22;

  private static final long MOST_BYTES = Math.min(96 << 20, Runtime.getRuntime().maxMemory() / 12);

  private final Geometry geometry;
  private final boolean top;
  private final Subsets rowSets;
  private final Map<Integer, Quadrant> kept = new ConcurrentHashMap<>();

  /** Lists serve many units, so they are kept while there is room: all of them, up to n = 19. */
  private final AtomicLong bytesLeft;

  Quadrants(Geometry geometry, boolean top) {
    this.geometry = geometry;
    this.top = top;
    this.rowSets = new Subsets(geometry.half());
    bytesLeft = new AtomicLong(geometry.n() <= LARGEST_KEPT ? MOST_BYTES : 0);
  }

  /** A set of rows has its lowest bit at the board's edge. */
  Subsets rowSets() {
    return rowSets;
  }

  /** The columns are all in the left half, or all outside it. */
  Quadrant of(int columns, MiddleQueen middle) {
    int key = middle.column() << geometry.n() | columns;
    Quadrant quadrant = kept.get(key);
    if (quadrant == null) {
      quadrant = list(columns, middle);
      if (bytesLeft.addAndGet(-quadrant.bytes()) >= 0) {
        kept.put(key, quadrant);
      }
    }
    return quadrant;
  }

  private Quadrant list(int columns, MiddleQueen middle) {
    Quadrant quadrant = new Quadrant(new long[1], new int[] {0, 1});
    long borrowed = 0;
    long[] squares = new long[geometry.half()];
    for (int rest = columns, queens = 1; rest != 0; rest &= rest - 1, queens++) {
      int column = Integer.numberOfTrailingZeros(rest);
      int allowed = 0;
      for (int step = 0; step < squares.length; step++) {
        int row = top ? step : geometry.n() - 1 - step;
        squares[step] = geometry.diagonals(row, column);
        allowed |= middle.allows(row, column) ? 1 << step : 0;
        borrowed |= geometry.borrowed(row, column);
      }
      quadrant = withColumn(quadrant, squares, allowed, rowSets.ofSize(queens));
    }
    long[] ways = Arrays.copyOf(quadrant.ways, quadrant.size());
    for (int i = 0; i < ways.length; i++) {
      ways[i] &= ~borrowed;
    }
    return new Quadrant(ways, quadrant.starts);
  }

  /** The further column's queen takes one of a set's rows, and the others take the rest. */
  private Quadrant withColumn(Quadrant others, long[] squares, int allowed, int[] sets) {
    Placements ways = new Placements();
    int[] starts = new int[sets.length + 1];
    for (int group = 0; group < sets.length; group++) {
      for (int rest = sets[group] & allowed; rest != 0; rest &= rest - 1) {
        int row = Integer.numberOfTrailingZeros(rest);
        int from = rowSets.rank(sets[group] ^ 1 << row);
        ways.addUnions(
            squares, row, row + 1, others.ways, others.starts[from], others.starts[from + 1]);
      }
      starts[group + 1] = ways.size();
    }
    return new Quadrant(ways.words(), starts);
  }
}
