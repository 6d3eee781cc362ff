package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;

/**
 * An index of up to 1,024 halves that tells, as a bitset, which of them fit another half. The
 * diagonals are cut into six groups. For each group and each way of using its diagonals, a row of
 * the table holds the halves that stay clear of them, so a query is the AND of six rows.
 */
final class BlockIndex {
  static final int ROW_WORDS = 16;
  static final int CAPACITY = ROW_WORDS * Long.SIZE;
  static final int GROUPS = 6;

  /** Queries go to the kernel this many at a time, so that their answers stay in the cache. */
  private static final int QUERIES = 16;

  /** Filling the index takes about as long as this many queries. */
  private static final int QUERIES_PER_FILL = 150;

  private final int shared;
  private final Kernel kernel;
  private final long[] table;

  /** A row for each diagonal: the halves that use it. */
  private final long[] users = new long[CAPACITY];

  private final long[] answers = new long[QUERIES * ROW_WORDS];

  BlockIndex(Geometry geometry, Kernel kernel) {
    this.kernel = kernel;
    shared = geometry.shared();
    table = new long[(GROUPS << width(0)) * ROW_WORDS];
  }

  /** The time that {@link #count} takes, in queries. */
  static long cost(long halves, long queries) {
    return (halves + CAPACITY - 1) / CAPACITY * (QUERIES_PER_FILL + queries);
  }

  /** The diagonals in a group, when those before {@code depth} are already settled. */
  private int width(int depth) {
    return (shared - depth + GROUPS - 1) / GROUPS;
  }

  /** Where a group's row starts, for the given diagonals. */
  static int row(int group, int width, long diagonals) {
    int used = (int) (diagonals >>> (group * width)) & ((1 << width) - 1);
    return (group << width | used) * ROW_WORDS;
  }

  /** The pairs of a half and a query that share no diagonal, from number {@code depth} on. */
  long count(int depth, long[] halves, int start, int end, long[] queries, int from, int to) {
    long pairs = 0;
    for (int block = start; block < end; block += CAPACITY) {
      fill(depth, halves, block, Math.min(CAPACITY, end - block));
      for (int first = from; first < to; first += QUERIES) {
        int last = Math.min(to, first + QUERIES);
        pairs += kernel.countFitting(table, width(depth), depth, queries, first, last, answers);
      }
    }
    return pairs;
  }

  private void fill(int depth, long[] halves, int start, int count) {
    System.arraycopy(halves, start, users, 0, count);
    Arrays.fill(users, count, CAPACITY, -1L);
    transpose();
    int width = width(depth);
    for (int group = 0; group < GROUPS; group++) {
      int first = (group << width) * ROW_WORDS;
      // No half uses the last bit, so its users are just the padding.
      for (int word = 0; word < ROW_WORDS; word++) {
        table[first + word] = ~users[CAPACITY - ROW_WORDS + word];
      }
      for (int bit = 0; bit < width; bit++) {
        kernel.exclude(table, first, 1 << bit, users, (depth + group * width + bit) * ROW_WORDS);
      }
    }
  }

  /** Turns 64 rows of halves into a row for each diagonal, by swapping ever smaller blocks. */
  private void transpose() {
    long mask = -1L;
    for (int shift = Long.SIZE / 2; shift > 0; shift /= 2) {
      mask ^= mask << shift;
      for (int row = shift; row < Long.SIZE; row = (row + 1) | shift) {
        kernel.swapBits(users, (row - shift) * ROW_WORDS, row * ROW_WORDS, shift, mask);
      }
    }
  }
}
