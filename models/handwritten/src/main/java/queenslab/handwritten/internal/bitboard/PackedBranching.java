package queenslab.handwritten.internal.bitboard;

import static queenslab.handwritten.internal.bitboard.PackedLayout.line;

import java.util.Arrays;

/**
 * Chooses the row or column whose branches look smallest in all, and orders its squares.
 *
 * <p>Closing a square shrinks the search by a factor, which is stronger the shorter the square's
 * row and column are. A queen's <i>promise</i> is the product of the factors of all that it closes.
 * The line with the least total promise fails soonest, and its most promising square is the
 * likeliest to lead to a board.
 */
final class PackedBranching {
  /** With this few lines left, weighing the choices costs more than it saves. */
  private static final int FEW_LINES = 24;

  /** By a line's size: the factor for closing one of its squares. Fitted on random puzzles. */
  private static final double[] FACTORS = new double[Long.SIZE];

  /** Undoes a queen's own square, which its four lines count three times for each direction. */
  private static final double[] OWN_SQUARE = new double[Long.SIZE];

  static {
    Arrays.setAll(FACTORS, size -> 1 - 1.6 / Math.max(4, size * size));
    Arrays.setAll(OWN_SQUARE, size -> StrictMath.pow(FACTORS[size], -3));
  }

  private final PackedLayout layout;
  private final int[] unfilled;

  /** By line: its size, and the total promise of its squares. */
  private final int[] sizes;

  private final double[] totals;

  /** By line or diagonal: the product of the factors of the squares on it. */
  private final double[] products;

  /** The lines of each open square. */
  private final long[] open;

  PackedBranching(PackedLayout layout) {
    this.layout = layout;
    unfilled = new int[layout.guardOf.length];
    sizes = new int[layout.guardOf.length];
    totals = new double[layout.guardOf.length];
    products = new double[layout.linesAndDiagonals];
    open = new long[layout.squares.length];
  }

  /** Lists the squares to branch on, and returns their number: 0 if every line is filled. */
  int choose(long[] state, int[] squares) {
    int count = 0;
    int least = Integer.MAX_VALUE;
    int best = 0;
    for (int word = 0; word < state.length; word++) {
      for (long guards = state[word] & layout.guards[word]; guards != 0; guards &= guards - 1) {
        int guard = word * Long.SIZE + Long.numberOfTrailingZeros(guards);
        int line = layout.numberAt[guard];
        int size = Long.bitCount(state[word] & layout.fieldAt[guard]);
        unfilled[count++] = line;
        sizes[line] = size;
        best = size < least ? line : best;
        least = Math.min(least, size);
      }
    }
    if (count <= FEW_LINES) {
      return count == 0 ? 0 : list(state, best, squares);
    }
    Arrays.fill(products, sizes.length, products.length, 1);
    for (int i = 0; i < count; i++) {
      products[unfilled[i]] = OWN_SQUARE[sizes[unfilled[i]]];
      totals[unfilled[i]] = 0;
    }
    weigh(listOpen(state));
    for (int i = 0; i < count; i++) {
      best = totals[unfilled[i]] < totals[best] ? unfilled[i] : best;
    }
    sortByPromise(squares, list(state, best, squares));
    return sizes[best];
  }

  private int listOpen(long[] state) {
    int count = 0;
    for (int word = 0; word < state.length; word++) {
      for (long bits = state[word] & layout.rowBits[word]; bits != 0; bits &= bits - 1) {
        int square = layout.numberAt[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
        open[count++] = layout.linesOf[square];
      }
    }
    return count;
  }

  private void weigh(int count) {
    for (int i = 0; i < count; i++) {
      long lines = open[i];
      double inRow = FACTORS[sizes[line(lines, 0)]];
      double inColumn = FACTORS[sizes[line(lines, 1)]];
      // A queen fills its own row and column, so their squares are a loss only to crossing lines.
      products[line(lines, 0)] *= inColumn;
      products[line(lines, 1)] *= inRow;
      products[line(lines, 2)] *= inRow * inColumn;
      products[line(lines, 3)] *= inRow * inColumn;
    }
    for (int i = 0; i < count; i++) {
      long lines = open[i];
      double promise = promise(lines);
      totals[line(lines, 0)] += promise;
      totals[line(lines, 1)] += promise;
    }
  }

  private double promise(long lines) {
    return products[line(lines, 0)]
        * products[line(lines, 1)]
        * products[line(lines, 2)]
        * products[line(lines, 3)];
  }

  private int list(long[] state, int line, int[] squares) {
    int guard = layout.guardOf[line];
    int word = guard / Long.SIZE;
    int count = 0;
    for (long bits = state[word] & layout.fieldAt[guard]; bits != 0; bits &= bits - 1) {
      squares[count++] = layout.numberAt[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }
    return count;
  }

  private void sortByPromise(int[] squares, int count) {
    for (int i = 0; i < count; i++) {
      int square = squares[i];
      double promise = promise(layout.linesOf[square]);
      int at = i;
      for (; at > 0 && promise(layout.linesOf[squares[at - 1]]) < promise; at--) {
        squares[at] = squares[at - 1];
      }
      squares[at] = square;
    }
  }
}
