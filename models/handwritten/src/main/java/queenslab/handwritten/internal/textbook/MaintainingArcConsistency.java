package queenslab.handwritten.internal.textbook;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import queenslab.handwritten.internal.SearchTree;

/** MAC (Sabin and Freuder): runs Mackworth's AC-3 before the search, and again after each queen. */
record MaintainingArcConsistency(BinaryModel csp, SearchTree tree) {
  private record Arc(int row, int other) {}

  void search() {
    int[] rows = csp.rowsAfter(-1);
    boolean consistent = ac3(rows, csp.domains, rows);
    csp.propagated(csp.domains);
    if (consistent) {
      search(0, csp.domains);
    }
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
      boolean consistent = ac3(csp.rowsAfter(level), next, row);
      csp.propagated(next);
      if (consistent) {
        search(level + 1, next);
      }
      tree.backtrack();
    }
  }

  /** Revises the future rows. Returns false at the first domain wipe-out. */
  private boolean ac3(int[] future, BitSet[] domains, int... changed) {
    Set<Arc> queue = new LinkedHashSet<>();
    for (int row : changed) {
      addArcsTo(row, row, future, queue);
    }
    while (!queue.isEmpty() && tree.goOn()) {
      Arc arc = queue.iterator().next();
      queue.remove(arc);
      if (csp.revise(domains, arc.row(), arc.other())) {
        if (domains[arc.row()].isEmpty()) {
          return false;
        }
        addArcsTo(arc.row(), arc.other(), future, queue);
      }
    }
    return queue.isEmpty();
  }

  private void addArcsTo(int changed, int except, int[] future, Set<Arc> queue) {
    for (int row : future) {
      if (row != changed && row != except) {
        queue.add(new Arc(row, changed));
      }
    }
  }
}
