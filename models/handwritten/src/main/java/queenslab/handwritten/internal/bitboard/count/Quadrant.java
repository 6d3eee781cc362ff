package queenslab.handwritten.internal.bitboard.count;

/**
 * The ways to place a queen in each of some columns of a quadrant, grouped by the rows they take.
 *
 * @param starts where each group starts, in the order of {@link Subsets}, and where the last ends
 */
record Quadrant(long[] ways, int[] starts) {
  int size() {
    return starts[starts.length - 1];
  }

  long bytes() {
    return (long) ways.length * Long.BYTES + (long) starts.length * Integer.BYTES;
  }
}
