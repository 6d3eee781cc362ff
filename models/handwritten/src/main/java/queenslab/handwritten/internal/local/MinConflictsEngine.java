package queenslab.handwritten.internal.local;

import java.util.List;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;

/** Local search. */
public final class MinConflictsEngine extends OneBoardEngine {
  @Override
  public String name() {
    return "min-conflicts";
  }

  @Override
  public String summary() {
    return "Local search; one board, and it may give up";
  }

  @Override
  public List<Axis> axes() {
    return List.of(Axis.SEED);
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    return oneBoard(
        settings,
        task,
        "MinConflicts.java",
        job -> {
          MinConflicts search =
              new MinConflicts(job.squares(), settings.number(Axis.SEED), job::shouldStop);
          Optional<int[]> board = search.solve();
          job.add("swaps", search.swaps());
          return board;
        });
  }
}
