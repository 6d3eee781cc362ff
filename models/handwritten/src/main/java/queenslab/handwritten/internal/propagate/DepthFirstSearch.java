package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/**
 * Propagate to a fixpoint, then branch two ways: {@code queen[row] = column}, and then {@code !=}.
 */
final class DepthFirstSearch {
  private final List<Propagator> propagators;
  private final VariableOrder variableOrder;
  private final ValueOrder valueOrder;
  private final SplittableRandom random;
  private final SearchTree tree;

  DepthFirstSearch(Settings settings, SearchTree tree) {
    this.propagators = settings.get(Consistency.class).propagators();
    this.variableOrder = settings.get(VariableOrder.class);
    this.valueOrder = settings.get(ValueOrder.class);
    this.random = new SplittableRandom(settings.number(Axis.SEED));
    this.tree = tree;
  }

  void search(Domains domains) {
    // A right branch is the last thing that a node does, so it loops instead of recursing.
    int rightBranches = 0;
    while (propagate(domains)) {
      int row = variableOrder.row(domains);
      if (row < 0) {
        tree.board(IntStream.range(0, domains.rows()).map(domains::min).toArray());
        break;
      }
      int column = valueOrder.column(domains, row, random);
      Domains left = new Domains(domains);
      left.fix(row, column);
      tree.place(row, column);
      search(left);
      tree.backtrack();
      if (!tree.goOn()) {
        break;
      }
      domains.remove(row, column);
      tree.exclude(row, column);
      rightBranches++;
    }
    for (int i = 0; i < rightBranches; i++) {
      tree.backtrack();
    }
  }

  /** Runs the propagators until none removes anything. Returns false on failure. */
  private boolean propagate(Domains domains) {
    boolean consistent = true;
    long before = -1;
    while (consistent && domains.removals() != before) {
      before = domains.removals();
      for (Propagator propagator : propagators) {
        consistent = consistent && tree.goOn() && propagator.propagate(domains);
      }
    }
    tree.propagated(domains::masks);
    return consistent;
  }
}
