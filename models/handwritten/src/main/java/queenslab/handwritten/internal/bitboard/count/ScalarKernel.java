package queenslab.handwritten.internal.bitboard.count;

import static queenslab.handwritten.internal.bitboard.count.BlockIndex.ROW_WORDS;
import static queenslab.handwritten.internal.bitboard.count.BlockIndex.row;

/** One word at a time, for any JVM and processor. */
final class ScalarKernel implements Kernel {
  @Override
  public void orRow(long[] table, int from, int to) {
    for (int word = 0; word < ROW_WORDS; word++) {
      table[to + word] |= table[from + word];
    }
  }

  @Override
  public long countFitting(
      long[] table, int width, long[] queries, int start, int end, long[] answers) {
    long pairs = 0;
    for (int i = start; i < end; i++) {
      long query = queries[i];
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
