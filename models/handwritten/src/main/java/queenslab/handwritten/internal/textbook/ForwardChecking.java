package queenslab.handwritten.internal.textbook;

import java.util.BitSet;
import queenslab.handwritten.internal.SearchTree;

/**
 * FC (Haralick and Elliott): a new queen removes the squares that it attacks from the future rows.
 */
record ForwardChecking(BinaryModel csp, SearchTree tree) {
  void search() {
    csp.propagated(csp.domains);
    search(0, csp.domains);
  }

  private void search(int level, BitSet[] domains) {
    if (level == csp.n) {
      tree.board(csp.queen);
      return;
    }
    int row = csp.selectRow(level, domains);
    for (int column : csp.values(domains[row])) {
      csp.queen[row] = column;
      tree.place(row, column);
      BitSet[] next = csp.assign(domains, row, column);
      boolean consistent = checkForward(row, csp.rowsAfter(level), next);
      csp.propagated(next);
      if (consistent) {
        search(level + 1, next);
      }
      tree.backtrack();
    }
  }

  /** Returns false at the first domain wipe-out. */
  private boolean checkForward(int current, int[] future, BitSet[] domains) {
    for (int row : future) {
      if (csp.revise(domains, row, current) && domains[row].isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
