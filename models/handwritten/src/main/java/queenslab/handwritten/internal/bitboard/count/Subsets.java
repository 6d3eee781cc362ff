package queenslab.handwritten.internal.bitboard.count;

import java.util.stream.IntStream;

/** The subsets of a half's rows, as bitmasks: those of each size, in increasing order. */
final class Subsets {
  private final int[][] bySize;
  private final int[] ranks;

  Subsets(int rows) {
    bySize = new int[rows + 1][];
    ranks = new int[1 << rows];
    for (int size = 0; size <= rows; size++) {
      int wanted = size;
      bySize[size] =
          IntStream.range(0, 1 << rows).filter(set -> Integer.bitCount(set) == wanted).toArray();
      for (int rank = 0; rank < bySize[size].length; rank++) {
        ranks[bySize[size][rank]] = rank;
      }
    }
  }

  int[] ofSize(int size) {
    return bySize[size];
  }

  /** The set's place among those of its size. */
  int rank(int set) {
    return ranks[set];
  }
}
