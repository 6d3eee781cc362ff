package queenslab.handwritten.internal.backtrack;

import java.util.Arrays;
import queenslab.handwritten.internal.SearchTree;

/** Draws the queens on a board of characters, and looks up it for an attacker. */
final class GridBacktracker {
  private final int n;
  private final char[][] grid;
  private final SearchTree tree;

  GridBacktracker(int n, SearchTree tree) {
    this.n = n;
    this.grid = new char[n][n];
    this.tree = tree;
    for (char[] row : grid) {
      Arrays.fill(row, '.');
    }
  }

  void fill(int row) {
    if (row == n) {
      tree.board(Arrays.stream(grid).mapToInt(line -> new String(line).indexOf('Q')).toArray());
      return;
    }
    for (int column = 0; column < n && tree.goOn(); column++) {
      if (tree.tryOpen(row, column) && isSafe(row, column)) {
        grid[row][column] = 'Q';
        tree.place(row, column);
        fill(row + 1);
        tree.backtrack();
        grid[row][column] = '.';
      } else {
        tree.reject(row, column);
      }
    }
  }

  private boolean isSafe(int row, int column) {
    for (int up = 1; up <= row; up++) {
      char[] line = grid[row - up];
      if (line[column] == 'Q'
          || (column >= up && line[column - up] == 'Q')
          || (column + up < n && line[column + up] == 'Q')) {
        return false;
      }
    }
    return true;
  }
}
