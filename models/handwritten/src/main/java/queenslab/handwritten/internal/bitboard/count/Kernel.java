package queenslab.handwritten.internal.bitboard.count;

/** The innermost loops of a count, which work on the rows of a {@link BlockIndex}. */
public interface Kernel {
  /**
   * Swaps the bits of one row that {@code mask << shift} picks with those of another that {@code
   * mask} picks.
   */
  void swapBits(long[] rows, int high, int low, int shift, long mask);

  /** Writes {@code count} rows of the table: as many earlier ones, less a row of {@code users}. */
  void exclude(long[] table, int first, int count, long[] users, int row);

  /**
   * For each query, ANDs its six rows and counts the bits. {@code answers} has room for a row each.
   */
  long countFitting(
      long[] table, int width, int depth, long[] queries, int start, int end, long[] answers);
}
