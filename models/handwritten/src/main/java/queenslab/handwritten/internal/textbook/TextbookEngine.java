package queenslab.handwritten.internal.textbook;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Pruning;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Resources;
import queenslab.handwritten.internal.SearchTree;

/** The algorithms that the literature on search compares by their consistency checks. */
public final class TextbookEngine extends Engine {
  private enum Algorithm {
    BT(Backtracking.class),
    BJ(Backjumping.class),
    CBJ(ConflictDirectedBackjumping.class),
    BM(Backmarking.class),
    FC(ForwardChecking.class),
    MAC(MaintainingArcConsistency.class);

    private final Class<?> listing;

    Algorithm(Class<?> listing) {
      this.listing = listing;
    }
  }

  private enum RowOrder {
    INPUT_ORDER,
    FIRST_FAIL
  }

  public TextbookEngine() {
    super(
        "textbook",
        "The classic algorithms on the binary model, with their consistency checks",
        Axis.of("algorithm", Algorithm.class),
        Axis.of("variable order", RowOrder.class));
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    boolean firstFail = settings.has(RowOrder.FIRST_FAIL);
    UnsupportedException.refuseIf(
        firstFail && settings.has(Algorithm.BM),
        "backmarking remembers its checks by level, and would be unsound if the rows changed their"
            + " order");
    UnsupportedException.refuseIf(
        task.optimizes(), "its algorithms have no bound, so they cannot follow an objective");
    boolean rowByRow = !firstFail && settings.hasAny(Algorithm.BT, Algorithm.BM);
    return new SearchPlan(
        settings,
        Capacity.ofRows(500),
        List.of(Resources.sourceOf(settings.get(Algorithm.class).listing), "BinaryModel.java"),
        new SearchPlan.Tree(rowByRow ? Optional.of(SearchTree.ROW_BY_ROW) : Optional.empty(), true),
        context -> search(settings.get(Algorithm.class), firstFail, context));
  }

  private static boolean search(Algorithm algorithm, boolean firstFail, SearchContext context) {
    SearchTree tree = new SearchTree(context);
    BinaryModel csp = context.build(() -> new BinaryModel(context.squares(), firstFail, tree));
    if (algorithm == Algorithm.MAC) {
      tree.prunesBy(Set.of(Pruning.FORCED_QUEENS, Pruning.NO_SUPPORT));
    }
    switch (algorithm) {
      case BT -> new Backtracking(csp, tree).search(0);
      case BJ -> new Backjumping(csp, tree).search(0);
      case CBJ -> new ConflictDirectedBackjumping(csp, tree).search(0);
      case BM -> new Backmarking(csp, tree).search(0);
      case FC -> new ForwardChecking(csp, tree).search();
      case MAC -> new MaintainingArcConsistency(csp, tree).search();
    }
    context.add(SearchContext.CHECKS, csp.checks);
    if (algorithm == Algorithm.FC || algorithm == Algorithm.MAC) {
      context.add(SearchContext.PROPAGATIONS, csp.revisions);
    }
    context.add(SearchContext.VARIABLES, csp.n);
    context.add(SearchContext.CONSTRAINTS, csp.n * (csp.n - 1L) / 2);
    return tree.finish();
  }
}
