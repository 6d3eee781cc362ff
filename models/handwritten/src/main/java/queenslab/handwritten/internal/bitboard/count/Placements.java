package queenslab.handwritten.internal.bitboard.count;

import java.util.Arrays;

/** A growing list of placements of some queens, each recorded as just the diagonals it uses. */
final class Placements {
  /** The array doubles, but by no more than this: the longest lists fill much of the heap. */
  private static final int MOST_SPARE = 1 << 22;

  private long[] words = new long[64];
  private int size;

  long[] words() {
    return words;
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  /** Adds the union of each pair, one from either range, that shares no diagonal. */
  void addUnions(long[] a, int aStart, int aEnd, long[] b, int bStart, int bEnd) {
    int most = size + (aEnd - aStart) * (bEnd - bStart);
    if (words.length < most) {
      words = Arrays.copyOf(words, most + Math.min(most, MOST_SPARE));
    }
    long[] unions = words;
    int end = size;
    for (int i = aStart; i < aEnd; i++) {
      long first = a[i];
      for (int j = bStart; j < bEnd; j++) {
        long second = b[j];
        // A branch would be unpredictable, so a union with a clash is written and then overwritten.
        unions[end] = first | second;
        end += (int) (((first & second) - 1) >>> 63);
      }
    }
    size = end;
  }
}
