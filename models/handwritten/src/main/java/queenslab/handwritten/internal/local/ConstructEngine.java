package queenslab.handwritten.internal.local;

import java.util.List;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** Writes a board down, with no search. */
public final class ConstructEngine extends OneBoardEngine {
  @Override
  public String name() {
    return "construct";
  }

  @Override
  public String summary() {
    return "The closed form; one board, no givens";
  }

  @Override
  public List<Axis> axes() {
    return List.of();
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    UnsupportedException.refuseIf(
        task.puzzle().hasGivens(),
        "the closed form cannot respect placed queens or blocked squares");
    return oneBoard(settings, task, "ClosedForm.java", job -> ClosedForm.board(job.size()));
  }
}
