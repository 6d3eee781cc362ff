package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Luby;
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
  private long restartAt = Long.MAX_VALUE;

  DepthFirstSearch(Settings settings, SearchTree tree) {
    this.propagators = settings.get(Consistency.class).propagators();
    this.variableOrder = settings.get(VariableOrder.class);
    this.valueOrder = settings.get(ValueOrder.class);
    this.random = new SplittableRandom(settings.number(Axis.SEED));
    this.tree = tree;
  }

  /** Searches again and again, for unit times 1, 1, 2, 1, 1, 2, 4... failures: Luby's sequence. */
  long searchWithRestarts(Domains root, long unit) {
    long restarts = -1;
    do {
      restartAt = tree.failures() + unit * Luby.luby(++restarts + 1);
      search(new Domains(root));
    } while (tree.failures() >= restartAt && tree.goOn());
    return restarts;
  }

  void search(Domains domains) {
    // A right branch is the last thing that a node does, so it loops instead of recursing.
    int rightBranches = 0;
    while (propagate(domains)) {
      int row = variableOrder.row(domains, random);
      if (row < 0) {
        tree.board(IntStream.range(0, domains.rows()).map(domains::min).toArray());
        break;
      }
      int column = valueOrder.column(domains, row, random);
      search(left(new Domains(domains), row, column));
      tree.backtrack();
      if (!tree.goOn() || tree.failures() >= restartAt) {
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
      tree.split();
    } else {
      domains.keep(row, column, column);
      tree.place(row, column);
    }
    return domains;
  }

  private void right(Domains domains, int row, int column) {
    if (valueOrder == ValueOrder.BISECT) {
      domains.keep(row, column + 1, domains.rows());
      tree.split();
    } else {
      domains.remove(row, column);
      tree.exclude(row, column);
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
