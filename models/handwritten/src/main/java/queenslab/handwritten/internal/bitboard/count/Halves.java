package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Lists the ways to fill the top or bottom half of the board with queens in a given set of columns.
 * A half is recorded as just the diagonals that it sends into the other half.
 *
 * <p>Recursion spends its time on mispredicted branches, so it fills only the outermost rows. The
 * eight rows nearest the middle come from two ready-made {@link Strip}s, paired through bitmasks.
 */
final class Halves {
  /** A longer list is handed over in batches, so that memory stays flat at any n. */
  private static final int BATCH = 1 << 20;

  private final Geometry geometry;
  private final BooleanSupplier stop;

  /** The half's rows, from the edge inwards, and the diagonals that cross each. */
  private final int[] rows;

  private final long[] crossing;
  private final int recursiveRows;
  private final Strip outer;
  private final Strip inner;
  private long[] batch = new long[1024];
  private int batchSize;

  /** Takes a batch of halves, which it may reorder. */
  interface Batches {
    long sum(long[] halves, int count);
  }

  Halves(Geometry geometry, boolean top, BooleanSupplier stop) {
    this.geometry = geometry;
    this.stop = stop;
    int half = geometry.half();
    rows = IntStream.range(0, half).map(step -> top ? step : geometry.n() - 1 - step).toArray();
    crossing = Arrays.stream(rows).mapToLong(geometry::crossing).toArray();
    int stripRows =
        Math.min(Math.min(half, 2 * Strip.MOST_ROWS), geometry.rowsWithDistinctBits() - 1);
    recursiveRows = half - stripRows;
    outer = new Strip(geometry, Arrays.copyOfRange(rows, recursiveRows, half - stripRows / 2));
    inner = new Strip(geometry, Arrays.copyOfRange(rows, half - stripRows / 2, half));
  }

  /** Hands over every half that uses these columns, and adds up what the batches return. */
  long sum(int columns, MiddleQueen middle, Batches batches) {
    return fill(0, columns, 0, middle, batches) + handOver(batches);
  }

  private long handOver(Batches batches) {
    int count = batchSize;
    batchSize = 0;
    return count == 0 ? 0 : batches.sum(batch, count);
  }

  private long fill(int step, int columns, long taken, MiddleQueen middle, Batches batches) {
    if (step == recursiveRows) {
      addStrips(columns, taken, middle);
      return batchSize >= BATCH ? handOver(batches) : 0;
    }
    long sum = 0;
    for (int rest = columns; rest != 0 && !stop.getAsBoolean(); rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long square = geometry.diagonals(rows[step], column);
      if ((taken & square) == 0 && middle.allows(rows[step], column)) {
        sum +=
            fill(
                step + 1,
                columns & ~(1 << column),
                (taken | square) & crossing[step + 1],
                middle,
                batches);
      }
    }
    return sum;
  }

  /** Shares the remaining columns between the two strips in every way. */
  private void addStrips(int columns, long taken, MiddleQueen middle) {
    long avoided = taken | middle.diagonals();
    int reach = middle.reach();
    for (int subset = columns; subset != 0; subset = (subset - 1) & columns) {
      if (Integer.bitCount(subset) == outer.height()) {
        addPairs(outer.ways(subset), inner.ways(columns ^ subset), taken, avoided, reach);
      }
    }
  }

  private void addPairs(Ways outerWays, Ways innerWays, long taken, long avoided, int reach) {
    if (batch.length < batchSize + (Ways.MOST + 1) * Ways.MOST) {
      batch = Arrays.copyOf(batch, batch.length * 7 / 4);
    }
    long[] halves = batch;
    int size = batchSize;
    long shared = geometry.sharedBits();
    int usable = innerWays.withinReach(reach) & ~innerWays.using(avoided);
    for (int rest = outerWays.withinReach(reach) & ~outerWays.using(avoided);
        rest != 0;
        rest &= rest - 1) {
      long way = outerWays.lowest(rest);
      int fitting = usable & ~innerWays.using(way);
      int end = size + Integer.bitCount(fitting);
      // Few ways fit. Writing three regardless, to be overwritten if spare, makes this predictable.
      do {
        for (int i = 0; i < 3; i++) {
          halves[size++] = (taken | way | innerWays.lowest(fitting)) & shared;
          fitting &= fitting - 1;
        }
      } while (fitting != 0);
      size = end;
    }
    batchSize = size;
  }
}
