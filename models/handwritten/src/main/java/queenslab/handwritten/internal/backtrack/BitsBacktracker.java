package queenslab.handwritten.internal.backtrack;

import queenslab.handwritten.internal.SearchTree;

/**
 * Three bitmasks hold the attacked columns of the current row. One row down, the diagonal attacks
 * move one column sideways, which is a shift. After Martin Richards, "Backtracking Algorithms in
 * MCPL using Bit Patterns and Recursion" (1997).
 */
final class BitsBacktracker {
  private final long[] open;
  private final int[] queen;
  private final SearchTree tree;

  /** {@code open[row]} has a bit for each column that the puzzle's givens leave open. */
  BitsBacktracker(long[] open, SearchTree tree) {
    this.open = open;
    this.queen = new int[open.length];
    this.tree = tree;
  }

  void fill(int row, long columns, long falling, long rising) {
    if (row == queen.length) {
      tree.board(queen);
      return;
    }
    long safe = open[row] & ~(columns | falling | rising);
    tree.rejectAll(row, ~safe);
    while (safe != 0 && tree.goOn()) {
      long square = Long.lowestOneBit(safe);
      safe ^= square;
      queen[row] = Long.numberOfTrailingZeros(square);
      tree.place(row, queen[row]);
      fill(row + 1, columns | square, (falling | square) << 1, (rising | square) >>> 1);
      tree.backtrack();
    }
  }
}
