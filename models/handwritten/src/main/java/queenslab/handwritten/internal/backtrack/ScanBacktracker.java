package queenslab.handwritten.internal.backtrack;

import queenslab.handwritten.internal.SearchTree;

/** An array holds each row's column, and each square is checked against earlier rows. */
final class ScanBacktracker {
  private final int n;
  private final int[] queen;
  private final SearchTree tree;

  ScanBacktracker(int n, SearchTree tree) {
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
      if (tree.tryOpen(row, column) && isPromising(row, column)) {
        queen[row] = column;
        tree.place(row, column);
        fill(row + 1);
        tree.backtrack();
      } else {
        tree.reject(row, column);
      }
    }
  }

  private boolean isPromising(int row, int column) {
    for (int earlier = 0; earlier < row; earlier++) {
      int distance = Math.abs(queen[earlier] - column);
      if (distance == 0 || distance == row - earlier) {
        return false;
      }
    }
    return true;
  }
}
