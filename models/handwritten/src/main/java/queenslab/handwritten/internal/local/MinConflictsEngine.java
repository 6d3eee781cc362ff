package queenslab.handwritten.internal.local;

import java.util.Optional;
import queenslab.core.Puzzle;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;

/** Local search. */
public final class MinConflictsEngine extends OneBoardEngine {
  public MinConflictsEngine() {
    super(
        "min-conflicts",
        "Local search; one board, and it may give up",
        "MinConflicts.java",
        Puzzle.LARGEST_SIZE,
        Axis.SEED);
  }

  @Override
  Optional<int[]> search(Settings settings, SearchContext context) {
    MinConflicts search =
        new MinConflicts(context.squares(), settings.number(Axis.SEED), context::shouldStop);
    Optional<int[]> board = search.solve();
    context.add("swaps", search.swaps);
    context.add(SearchContext.STEPS, search.swaps);
    context.add(SearchContext.RESTARTS, search.restarts);
    return board;
  }
}
