package queenslab.handwritten.internal.propagate;

import java.util.BitSet;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/**
 * Labelling, as in Prolog: a branch for each of a row's values. A value that failed is not
 * propagated, and every row takes its turn, even one that propagation has fixed.
 */
final class DWaySearch extends DepthFirstSearch {
  private final BitSet labelled = new BitSet();
  private boolean retreating;
  long backtracks;

  DWaySearch(Settings settings, SearchTree tree) {
    super(settings, tree);
  }

  @Override
  void search(Domains domains) {
    if (!propagate(domains)) {
      return;
    }
    int row = variableOrder.row(domains, each -> !labelled.get(each), random);
    if (row < 0) {
      board(domains);
      return;
    }
    labelled.set(row);
    retreating = false;
    Domains untried = new Domains(domains);
    while (untried.size(row) > 0 && goOn()) {
      int column = valueOrder.column(untried, row, random);
      untried.remove(row, column);
      Domains child = new Domains(domains);
      child.keep(row, column, column);
      tree.place(row, column);
      search(child);
      tree.backtrack();
    }
    labelled.clear(row);
    // An unbroken retreat through several rows is one backtrack.
    if (!retreating && goOn()) {
      retreating = true;
      backtracks++;
    }
  }
}
