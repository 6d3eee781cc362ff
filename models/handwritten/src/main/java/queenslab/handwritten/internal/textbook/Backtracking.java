package queenslab.handwritten.internal.textbook;

import queenslab.handwritten.internal.SearchTree;

/** BT: checks each queen against those before it, and goes back one level from a dead end. */
record Backtracking(BinaryModel csp, SearchTree tree) {
  void search(int level) {
    if (level == csp.n) {
      tree.board(csp.queen);
      return;
    }
    int row = csp.selectRow(level);
    for (int column : csp.values(csp.domains[row])) {
      if (csp.firstClash(row, column, 0, level) < level) {
        tree.reject(row, column);
        continue;
      }
      csp.queen[row] = column;
      tree.place(row, column);
      search(level + 1);
      tree.backtrack();
    }
  }
}
