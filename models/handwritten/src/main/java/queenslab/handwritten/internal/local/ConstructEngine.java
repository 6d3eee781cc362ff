package queenslab.handwritten.internal.local;

import java.util.Optional;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** Writes a board down, with no search. */
public final class ConstructEngine extends OneBoardEngine {
  public ConstructEngine() {
    super(
        "construct",
        "The closed form; one board, no givens",
        "ClosedForm.java",
        Puzzle.LARGEST_SIZE);
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    UnsupportedException.refuseIf(
        task.puzzle().hasGivens(),
        "the closed form cannot respect placed queens or blocked squares");
    return super.plan(settings, task);
  }

  @Override
  Optional<int[]> search(Settings settings, SearchContext context) {
    return ClosedForm.board(context.size());
  }
}
