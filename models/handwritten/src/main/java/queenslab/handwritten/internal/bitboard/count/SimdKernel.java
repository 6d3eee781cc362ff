package queenslab.handwritten.internal.bitboard.count;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static queenslab.handwritten.internal.bitboard.count.BlockIndex.ROW_WORDS;
import static queenslab.handwritten.internal.bitboard.count.BlockIndex.row;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A vector at a time: with AVX2, one AND tests 256 halves. Java 17 has no vector bit count, and
 * boxes a vector that lives across iterations, so the answers go to an array and are counted there.
 * It also boxes across a helper method that it fails to inline, which is why there is none.
 */
final class SimdKernel implements Kernel {
  private static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  static boolean suitsProcessor() {
    return LANES >= 2 && ROW_WORDS % LANES == 0;
  }

  @Override
  public void swapBits(long[] rows, int high, int low, int shift, long mask) {
    for (int word = 0; word < ROW_WORDS; word += LANES) {
      LongVector highs = fromArray(SPECIES, rows, high + word);
      LongVector lows = fromArray(SPECIES, rows, low + word);
      LongVector differing = highs.lanewise(LSHR, shift).lanewise(XOR, lows).and(mask);
      highs.lanewise(XOR, differing.lanewise(LSHL, shift)).intoArray(rows, high + word);
      lows.lanewise(XOR, differing).intoArray(rows, low + word);
    }
  }

  @Override
  public void exclude(long[] table, int first, int count, long[] users, int row) {
    int length = count * ROW_WORDS;
    for (int at = first; at < first + length; at += ROW_WORDS) {
      for (int word = 0; word < ROW_WORDS; word += LANES) {
        fromArray(SPECIES, users, row + word)
            .lanewise(XOR, -1L)
            .and(fromArray(SPECIES, table, at + word))
            .intoArray(table, at + length + word);
      }
    }
  }

  @Override
  public long countFitting(
      long[] table, int width, int depth, long[] queries, int start, int end, long[] answers) {
    for (int i = 0; i < end - start; i++) {
      long query = queries[start + i] >>> depth;
      int a = row(0, width, query);
      int b = row(1, width, query);
      int c = row(2, width, query);
      int d = row(3, width, query);
      int e = row(4, width, query);
      int f = row(5, width, query);
      for (int word = 0; word < ROW_WORDS; word += LANES) {
        fromArray(SPECIES, table, a + word)
            .and(fromArray(SPECIES, table, b + word))
            .and(fromArray(SPECIES, table, c + word))
            .and(fromArray(SPECIES, table, d + word))
            .and(fromArray(SPECIES, table, e + word))
            .and(fromArray(SPECIES, table, f + word))
            .intoArray(answers, i * ROW_WORDS + word);
      }
    }
    int pairs = 0;
    for (int word = 0; word < (end - start) * ROW_WORDS; word++) {
      pairs += Long.bitCount(answers[word]);
    }
    return pairs;
  }
}
