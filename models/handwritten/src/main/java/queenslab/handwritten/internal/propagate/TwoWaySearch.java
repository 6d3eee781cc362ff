package queenslab.handwritten.internal.propagate;

import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/**
 * Propagate to a fixpoint, then branch two ways: {@code queen[row] = column}, and then {@code !=}.
 */
final class TwoWaySearch extends DepthFirstSearch {
  TwoWaySearch(Settings settings, SearchTree tree) {
    super(settings, tree);
  }

  @Override
  void search(Domains domains) {
    // A right branch is the last thing that a node does, so it loops instead of recursing.
    int rightBranches = 0;
    while (propagate(domains)) {
      int row = variableOrder.row(domains, each -> domains.size(each) > 1, random);
      if (row < 0) {
        board(domains);
        break;
      }
      int column = valueOrder.column(domains, row, random);
      search(left(new Domains(domains), row, column));
      tree.backtrack();
      if (!goOn()) {
        break;
      }
      right(domains, row, column);
      rightBranches++;
    }
    for (int i = 0; i < rightBranches; i++) {
      tree.backtrack();
    }
  }

  private Domains left(Domains domains, int row, int column) {
    if (valueOrder == ValueOrder.BISECT) {
      domains.keep(row, 0, column);
      tree.descend();
    } else {
      domains.keep(row, column, column);
      tree.place(row, column);
    }
    return domains;
  }

  private void right(Domains domains, int row, int column) {
    if (valueOrder == ValueOrder.BISECT) {
      domains.keep(row, column + 1, domains.rows());
      tree.descend();
    } else {
      domains.remove(row, column);
      tree.exclude(row, column);
    }
  }
}
