package queenslab.handwritten.internal.backtrack;

import queenslab.core.internal.engine.SearchContext;
import queenslab.handwritten.internal.Costs;
import queenslab.handwritten.internal.SearchTree;

/**
 * Branch and bound, for any of the backtrackers. A node is a dead end once its queens, with the
 * cheapest square of each row below them, cost as much as the best board so far.
 */
final class BoundedTree extends SearchTree {
  private final Costs costs;
  private final int[] queen;

  /** By row: the cost of the queens above it, and the least that it and the rest can add. */
  private final long[] above;

  private final long[] atLeast;

  private long best = Long.MAX_VALUE;

  BoundedTree(SearchContext context) {
    super(context);
    int n = context.size();
    costs = new Costs(context.objective().orElseThrow());
    queen = new int[n];
    above = new long[n + 1];
    atLeast = new long[n + 1];
    for (int row = n - 1; row >= 0; row--) {
      atLeast[row] = atLeast[row + 1] + costs.cheapest(row, context.squares());
    }
    context.bound(costs.value(atLeast[0]));
  }

  @Override
  public boolean goOn() {
    return super.goOn() && above[depth()] + atLeast[depth()] < best;
  }

  @Override
  public void place(int row, int column) {
    super.place(row, column);
    queen[row] = column;
    above[row + 1] = above[row] + costs.of(queen, row);
  }

  @Override
  public void board(int[] board) {
    best = Math.min(best, above[depth()]);
    super.board(board);
  }
}
