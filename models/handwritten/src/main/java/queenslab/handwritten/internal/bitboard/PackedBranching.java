package queenslab.handwritten.internal.bitboard;

import java.util.Arrays;

/**
 * Chooses the row or column with the fewest squares. Among those it takes the one whose squares do
 * most damage to other short lines, as all its branches then fail soonest. The squares themselves
 * are tried least damaging first, as the likeliest to lead to a board.
 */
final class PackedBranching {
  /** With this few lines left, weighing the choices costs more than it saves. */
  private static final int FEW_LINES = 24;

  private final PackedLayout layout;

  /** The unfilled lines, by the position of their guards, and their sizes. */
  private final int[] lines;

  private final int[] sizes;

  /** The squares of the shortest lines, and of the lines that are one longer. */
  private final long[] shortest;

  private final long[] nextShortest;

  /** By square, for those of the shortest lines. */
  private final int[] damages;

  PackedBranching(PackedLayout layout) {
    this.layout = layout;
    lines = new int[layout.fieldAt.length];
    sizes = new int[layout.fieldAt.length];
    damages = new int[layout.squares.length];
    shortest = new long[layout.words];
    nextShortest = new long[layout.words];
  }

  /** Lists the squares to branch on, and returns their number: 0 if every line is filled. */
  int choose(long[] state, int[] squares) {
    int count = 0;
    int least = Integer.MAX_VALUE;
    int best = 0;
    for (int word = 0; word < state.length; word++) {
      for (long guards = state[word] & layout.guards[word]; guards != 0; guards &= guards - 1) {
        int line = word * Long.SIZE + Long.numberOfTrailingZeros(guards);
        int size = Long.bitCount(state[word] & layout.fieldAt[line]);
        lines[count] = line;
        sizes[count++] = size;
        best = size < least ? line : best;
        least = Math.min(least, size);
      }
    }
    if (count <= FEW_LINES) {
      return count == 0 ? 0 : list(state, best, squares);
    }
    markShortLines(state, count, least);
    list(state, mostDamaging(state, count, least, squares), squares);
    sortByDamage(squares, least);
    return least;
  }

  private void markShortLines(long[] state, int count, int least) {
    Arrays.fill(shortest, 0);
    Arrays.fill(nextShortest, 0);
    for (int i = 0; i < count; i++) {
      int word = lines[i] / Long.SIZE;
      long bits = state[word] & layout.fieldAt[lines[i]];
      shortest[word] |= sizes[i] == least ? bits : 0;
      nextShortest[word] |= sizes[i] == least + 1 ? bits : 0;
    }
  }

  private int mostDamaging(long[] state, int count, int least, int[] scratch) {
    int best = 0;
    double most = -1;
    for (int i = 0; i < count; i++) {
      if (sizes[i] == least) {
        list(state, lines[i], scratch);
        // The product favours lines all of whose squares do damage.
        double product = 1;
        for (int j = 0; j < least; j++) {
          damages[scratch[j]] = damage(scratch[j]);
          product *= damages[scratch[j]];
        }
        if (product > most) {
          most = product;
          best = lines[i];
        }
      }
    }
    return best;
  }

  /** The squares of short lines that a queen here would close. The shortest count treble. */
  private int damage(int square) {
    long[] survivors = layout.survivors[square];
    int damage = 0;
    for (int word = 0; word < survivors.length; word++) {
      damage +=
          3 * Long.bitCount(shortest[word] & ~survivors[word])
              + Long.bitCount(nextShortest[word] & ~survivors[word]);
    }
    return damage;
  }

  private int list(long[] state, int line, int[] squares) {
    int word = line / Long.SIZE;
    int count = 0;
    for (long bits = state[word] & layout.fieldAt[line]; bits != 0; bits &= bits - 1) {
      squares[count++] = layout.squareAt[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }
    return count;
  }

  private void sortByDamage(int[] squares, int count) {
    for (int i = 0; i < count; i++) {
      int square = squares[i];
      int at = i;
      for (; at > 0 && damages[squares[at - 1]] > damages[square]; at--) {
        squares[at] = squares[at - 1];
      }
      squares[at] = square;
    }
  }
}
