package queenslab.handwritten.internal.local;

import java.util.List;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** Simulated annealing. */
public final class AnnealEngine extends Engine {
  private static final int LARGEST_SIZE = 1000;

  public AnnealEngine() {
    super(
        "anneal", "Simulated annealing; one board or a good one, and it proves nothing", Axis.SEED);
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
        context -> {
          long swaps =
              context.build(() -> new Annealing(context, settings.number(Axis.SEED))).run();
          context.add("swaps", swaps);
          context.add(SearchContext.STEPS, swaps);
          return false;
        });
  }
}
