package queenslab.handwritten.internal.local;

import java.util.Optional;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;

/** Local search. */
public final class MinConflictsEngine extends OneBoardEngine {
  public MinConflictsEngine() {
    super(
        "min-conflicts",
        "Local search; one board, and it may give up",
        Puzzle.LARGEST_SIZE,
        Axis.SEED);
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    return oneBoard(
        settings,
        task,
        "MinConflicts.java",
        context -> {
          MinConflicts search =
              new MinConflicts(context.squares(), settings.number(Axis.SEED), context::shouldStop);
          Optional<int[]> board = search.solve();
          context.add("swaps", search.swaps());
          context.add(SearchContext.STEPS, search.swaps());
          context.add(SearchContext.RESTARTS, search.restarts());
          return board;
        });
  }
}
