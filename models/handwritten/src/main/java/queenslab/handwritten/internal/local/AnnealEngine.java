package queenslab.handwritten.internal.local;

import java.util.List;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** Simulated annealing. */
public final class AnnealEngine implements Engine {
  private static final int LARGEST_SIZE = 1000;

  @Override
  public String name() {
    return "anneal";
  }

  @Override
  public String summary() {
    return "Simulated annealing; one board or a good one, and it proves nothing";
  }

  @Override
  public List<Axis> axes() {
    return List.of(Axis.SEED);
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    UnsupportedException.refuseIf(
        task.goal().wantsAll(), "it wanders from board to board, and cannot enumerate them");
    return new SearchPlan(
        settings,
        Capacity.ofRows(LARGEST_SIZE),
        List.of("Annealing.java"),
        SearchPlan.Tree.OPAQUE,
        job -> {
          job.add("swaps", job.build(() -> new Annealing(job, settings.number(Axis.SEED))).run());
          return false;
        });
  }
}
