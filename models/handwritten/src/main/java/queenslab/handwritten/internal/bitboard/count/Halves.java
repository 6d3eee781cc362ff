package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Lists the ways to fill the top or bottom half of the board with queens in a given set of columns.
 * A half is recorded as just the diagonals that it sends into the other half.
 *
 * <p>Recursion spends its time on mispredicted branches, so it fills only the outermost rows. The
 * eight rows nearest the middle come from two ready-made {@link Strip}s, paired by a loop that has no
 * branch in it.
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
  private final long[] outerWays = new long[Strip.MOST_WAYS];
  private final long[] innerWays = new long[Strip.MOST_WAYS];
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
    int stripRows = Math.min(Math.min(half, 2 * Strip.MOST_ROWS), geometry.rowsWithDistinctBits() - 1);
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
        sum += fill(step + 1, columns & ~(1 << column), (taken | square) & crossing[step + 1], middle, batches);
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
        addPairs(taken, outer.select(subset, avoided, reach, outerWays), inner.select(columns ^ subset, avoided, reach, innerWays));
      }
    }
  }

  /** Every pair is written, and one that clashes is overwritten by the next. */
  private void addPairs(long taken, int outerCount, int innerCount) {
    if (batch.length < batchSize + outerCount * innerCount) {
      batch = Arrays.copyOf(batch, batch.length * 7 / 4);
    }
    long[] halves = batch;
    long shared = geometry.sharedBits();
    int size = batchSize;
    for (int i = 0; i < outerCount; i++) {
      long start = taken | outerWays[i];
      for (int j = 0; j < innerCount; j++) {
        halves[size] = (start | innerWays[j]) & shared;
        size += Geometry.oneIfEmpty(start & innerWays[j]);
      }
    }
    batchSize = size;
  }
}
