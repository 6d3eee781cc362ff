package queenslab.handwritten.internal.textbook;

import queenslab.handwritten.internal.SearchTree;

/**
 * BJ (Gaschnig): from a row with no safe square, jumps to the latest queen that ruled one out. From
 * a row that had a safe square, it steps back one level.
 */
record Backjumping(BinaryModel csp, SearchTree tree) {
  /** Returns the level whose queen must move next. */
  int search(int level) {
    if (level == csp.n) {
      tree.board(csp.queen);
      return level - 1;
    }
    int row = csp.selectRow(level);
    int latest = -1;
    for (int column : csp.values(csp.domains[row])) {
      int clash = csp.firstClash(row, column, 0, level);
      if (clash < level) {
        latest = Math.max(latest, clash);
        tree.reject(row, column);
        continue;
      }
      csp.queen[row] = column;
      tree.place(row, column);
      int culprit = search(level + 1);
      tree.backtrack();
      if (culprit < level) {
        return culprit;
      }
      latest = level - 1;
    }
    csp.deadEnd(level, BinaryModel.levelsUpTo(latest));
    return latest;
  }
}
