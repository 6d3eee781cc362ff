package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Luby;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/** What both ways of branching share: the orders, propagation to a fixpoint, and restarts. */
abstract class DepthFirstSearch {
  private final List<Propagator> propagators;
  final VariableOrder variableOrder;
  final ValueOrder valueOrder;
  final SplittableRandom random;
  final SearchTree tree;
  long propagations;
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

  abstract void search(Domains domains);

  /** Whether this run of the search may take another branch. */
  boolean goOn() {
    return tree.goOn() && tree.failures() < restartAt;
  }

  void board(Domains domains) {
    tree.board(IntStream.range(0, domains.rows()).map(domains::min).toArray());
  }

  /** Runs the propagators until none removes anything. Returns false on failure. */
  boolean propagate(Domains domains) {
    boolean consistent = true;
    long before = -1;
    while (consistent && domains.removals() != before) {
      before = domains.removals();
      for (Propagator propagator : propagators) {
        consistent = consistent && tree.goOn();
        if (consistent) {
          propagations++;
          consistent = propagator.propagate(domains);
        }
      }
    }
    tree.propagated(domains::masks);
    return consistent;
  }
}
