package queenslab.handwritten.internal.bitboard.count;

import java.util.function.BooleanSupplier;

/**
 * Counts the pairs of a top half and a bottom half that share no diagonal, without looking at most
 * pairs. Both lists are partitioned on one diagonal, and the halves that use it need never meet.
 * What is left recurses on the next longest diagonal, until it is small enough for the {@link
 * BlockIndex}.
 */
final class Join {
  /** So few pairs are tested sooner than an index is filled. */
  private static final int FEW_PAIRS = 8192;

  private final int diagonals;
  private final BlockIndex index;
  private final BooleanSupplier stop;

  Join(Geometry geometry, Kernel kernel, BooleanSupplier stop) {
    this.diagonals = geometry.shared();
    this.index = new BlockIndex(geometry, kernel);
    this.stop = stop;
  }

  /** Reorders both lists. */
  long count(Placements tops, Placements bottoms) {
    return count(0, tops.words(), 0, tops.size(), bottoms.words(), 0, bottoms.size());
  }

  private long count(int depth, long[] a, int aStart, int aEnd, long[] b, int bStart, int bEnd) {
    int aCount = aEnd - aStart;
    int bCount = bEnd - bStart;
    if (aCount < bCount) {
      return count(depth, b, bStart, bEnd, a, aStart, aEnd);
    }
    if (bCount == 0 || stop.getAsBoolean()) {
      return 0;
    }
    if ((long) aCount * bCount <= FEW_PAIRS) {
      return testEach(a, aStart, aEnd, b, bStart, bEnd);
    }
    if (bCount <= BlockIndex.CAPACITY || depth == diagonals) {
      return BlockIndex.cost(aCount, bCount) < BlockIndex.cost(bCount, aCount)
          ? index.count(depth, a, aStart, aEnd, b, bStart, bEnd)
          : index.count(depth, b, bStart, bEnd, a, aStart, aEnd);
    }
    int aUsers = partition(a, aStart, aEnd, depth);
    int bUsers = partition(b, bStart, bEnd, depth);
    // In this order, because the second call mixes b's two parts again.
    return count(depth + 1, a, aUsers, aEnd, b, bStart, bUsers)
        + count(depth + 1, a, aStart, aUsers, b, bStart, bEnd);
  }

  private static long testEach(long[] a, int aStart, int aEnd, long[] b, int bStart, int bEnd) {
    long pairs = 0;
    for (int j = bStart; j < bEnd; j++) {
      long used = b[j];
      for (int i = aStart; i < aEnd; i++) {
        pairs += ((a[i] & used) - 1) >>> 63;
      }
    }
    return pairs;
  }

  /**
   * Moves the halves that use the diagonal to the end, with no branch, and returns where they
   * start.
   */
  private static int partition(long[] halves, int start, int end, int diagonal) {
    int users = start;
    for (int i = start; i < end; i++) {
      long half = halves[i];
      halves[i] = halves[users];
      halves[users] = half;
      users += (int) (~half >>> diagonal) & 1;
    }
    return users;
  }
}
