package queenslab.handwritten.internal.textbook;

import queenslab.handwritten.internal.SearchTree;

/**
 * BM (Gaschnig): walks backtracking's tree, but repeats no check against a queen that has not
 * moved. The rows go from the top, so a row is its own level.
 */
final class Backmarking {
  private final BinaryModel csp;
  private final SearchTree tree;

  /** For each square, the row at which its last checks ended: a clash, or else its own. */
  private final int[][] maxCheckLevel;

  /** For each row, the topmost row whose queen has moved since its squares were last tried. */
  private final int[] minBackupLevel;

  Backmarking(BinaryModel csp, SearchTree tree) {
    this.csp = csp;
    this.tree = tree;
    maxCheckLevel = new int[csp.n][csp.n];
    minBackupLevel = new int[csp.n];
  }

  void search(int row) {
    if (row == csp.n) {
      tree.board(csp.queen);
      return;
    }
    for (int column : csp.values(csp.domains[row])) {
      // Otherwise the queen that attacked this square last time is still there.
      if (maxCheckLevel[row][column] >= minBackupLevel[row]) {
        maxCheckLevel[row][column] = csp.firstClash(row, column, minBackupLevel[row], row);
      }
      if (maxCheckLevel[row][column] < row) {
        tree.reject(row, column);
        continue;
      }
      csp.queen[row] = column;
      tree.place(row, column);
      search(row + 1);
      tree.backtrack();
    }
    // The queen in the row above moves next.
    minBackupLevel[row] = row - 1;
    for (int later = row + 1; later < csp.n; later++) {
      minBackupLevel[later] = Math.min(minBackupLevel[later], row - 1);
    }
  }
}
