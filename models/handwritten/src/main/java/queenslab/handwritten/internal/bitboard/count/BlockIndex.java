package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;

/**
 * An index of up to 512 halves that tells, as a bitset, which of them fit another half. The shared
 * diagonals are cut into six groups. For each group and each way of using its diagonals, a row of
 * the table holds the halves that stay clear of them, so a query is the AND of six rows.
 */
final class BlockIndex {
  static final int ROW_WORDS = 8;
  static final int CAPACITY = ROW_WORDS * Long.SIZE;
  static final int GROUPS = 6;

  /** Queries go to the kernel this many at a time, so that their answers stay in the cache. */
  private static final int QUERIES = 32;

  private final int width;
  private final Kernel kernel;
  private final long[] table;
  private final long[] answers = new long[QUERIES * ROW_WORDS];

  BlockIndex(Geometry geometry, Kernel kernel) {
    this.kernel = kernel;
    width = (geometry.shared() + 2) / 3;
    table = new long[(GROUPS << width) * ROW_WORDS];
  }

  /** Where a group's row starts, for the given diagonals. */
  static int row(int group, int width, long diagonals) {
    int used =
        (int) (diagonals >>> (group / 3 * Geometry.BITS + group % 3 * width)) & ((1 << width) - 1);
    return (group << width | used) * ROW_WORDS;
  }

  void fill(long[] halves, int start, int end) {
    Arrays.fill(table, 0);
    for (int i = 0; i < end - start; i++) {
      // A half fits the query that uses exactly the diagonals that it leaves free...
      long free = ~halves[start + i];
      for (int group = 0; group < GROUPS; group++) {
        table[row(group, width, free) + (i >> 6)] |= 1L << i;
      }
    }
    // ...and any query that uses fewer.
    for (int bit = 1; bit < 1 << width; bit *= 2) {
      for (int row = bit; row < GROUPS << width; row = (row + 1) | bit) {
        kernel.orRow(table, row * ROW_WORDS, (row ^ bit) * ROW_WORDS);
      }
    }
  }

  /** The number of pairs, of a query and an indexed half, that share no diagonal. */
  long countFitting(long[] queries, int start, int end) {
    long pairs = 0;
    for (int from = start; from < end; from += QUERIES) {
      pairs +=
          kernel.countFitting(table, width, queries, from, Math.min(end, from + QUERIES), answers);
    }
    return pairs;
  }
}
