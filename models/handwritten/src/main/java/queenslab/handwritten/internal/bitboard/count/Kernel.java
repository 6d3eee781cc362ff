package queenslab.handwritten.internal.bitboard.count;

/** The innermost loops of a count, which work on the rows of a {@link BlockIndex}. */
public interface Kernel {
  /** ORs one row of the table into another. */
  void orRow(long[] table, int from, int to);

  /**
   * For each query, ANDs its six rows and counts the bits. {@code answers} has room for a row each.
   */
  long countFitting(long[] table, int width, long[] queries, int start, int end, long[] answers);
}
