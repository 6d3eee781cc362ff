package queenslab.handwritten.internal.bitboard.count;

import static queenslab.handwritten.internal.bitboard.count.BlockIndex.ROW_WORDS;
import static queenslab.handwritten.internal.bitboard.count.BlockIndex.row;

/** One word at a time, for any JVM and processor. */
final class ScalarKernel implements Kernel {
  @Override
  public void swapBits(long[] rows, int high, int low, int shift, long mask) {
    for (int word = 0; word < ROW_WORDS; word++) {
      long differing = (rows[high + word] >>> shift ^ rows[low + word]) & mask;
      rows[high + word] ^= differing << shift;
      rows[low + word] ^= differing;
    }
  }

  @Override
  public void exclude(long[] table, int first, int count, long[] users, int row) {
    int length = count * ROW_WORDS;
    for (int word = 0; word < ROW_WORDS; word++) {
      long clear = ~users[row + word];
      for (int at = first + word; at < first + length; at += ROW_WORDS) {
        table[at + length] = table[at] & clear;
      }
    }
  }

  @Override
  public long countFitting(
      long[] table, int width, int depth, long[] queries, int start, int end, long[] answers) {
    long pairs = 0;
    for (int i = start; i < end; i++) {
      long query = queries[i] >>> depth;
      for (int word = 0; word < ROW_WORDS; word++) {
        pairs +=
            Long.bitCount(
                table[row(0, width, query) + word]
                    & table[row(1, width, query) + word]
                    & table[row(2, width, query) + word]
                    & table[row(3, width, query) + word]
                    & table[row(4, width, query) + word]
                    & table[row(5, width, query) + word]);
      }
    }
    return pairs;
  }
}
