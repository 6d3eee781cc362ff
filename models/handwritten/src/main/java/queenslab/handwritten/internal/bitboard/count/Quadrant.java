package queenslab.handwritten.internal.bitboard.count;

/**
 * The ways to place a queen in each of some columns of a quadrant, grouped by the rows they take.
 */
final class Quadrant {
  final long[] ways;

  /** Where each group starts, in the order of {@link Subsets}, and where the last ends. */
  final int[] starts;

  Quadrant(long[] ways, int[] starts) {
    this.ways = ways;
    this.starts = starts;
  }

  int size() {
    return starts[starts.length - 1];
  }

  long bytes() {
    return (long) ways.length * Long.BYTES + (long) starts.length * Integer.BYTES;
  }
}
