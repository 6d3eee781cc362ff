package queenslab.handwritten.internal.backtrack;

import java.util.HashSet;
import java.util.Set;
import queenslab.handwritten.internal.SearchTree;

/**
 * Keeps sets of the lines that are taken. Along a diagonal, row + column or row - column is
 * constant.
 */
final class SetsBacktracker {
  private final int n;
  private final int[] queen;
  private final Set<Integer> columns = new HashSet<>();
  private final Set<Integer> sums = new HashSet<>();
  private final Set<Integer> differences = new HashSet<>();
  private final SearchTree tree;

  SetsBacktracker(int n, SearchTree tree) {
    this.n = n;
    this.queen = new int[n];
    this.tree = tree;
  }

  void fill(int row) {
    if (row == n) {
      tree.board(queen);
      return;
    }
    for (int column = 0; column < n && tree.goOn(); column++) {
      if (!tree.tryOpen(row, column)
          || columns.contains(column)
          || sums.contains(row + column)
          || differences.contains(row - column)) {
        tree.reject(row, column);
        continue;
      }
      queen[row] = column;
      columns.add(column);
      sums.add(row + column);
      differences.add(row - column);
      tree.place(row, column);
      fill(row + 1);
      tree.backtrack();
      columns.remove(column);
      sums.remove(row + column);
      differences.remove(row - column);
    }
  }
}
