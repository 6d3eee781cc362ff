package queenslab.handwritten.internal.local;

import java.util.List;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** An engine that finds one board, and can neither count nor refute. */
abstract class OneBoardEngine extends Engine {
  private final String source;
  private final int largestSize;

  OneBoardEngine(String name, String summary, String source, int largestSize, Axis... axes) {
    super(name, summary, axes);
    this.source = source;
    this.largestSize = largestSize;
  }

  abstract Optional<int[]> search(Settings settings, SearchContext context);

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    UnsupportedException.refuseIf(
        task.goal().wantsAll(),
        "it finds one board and cannot enumerate, so it is for the goal first only");
    UnsupportedException.refuseIf(
        task.optimizes(), "it stops at its first board, so it cannot follow an objective");
    return new SearchPlan(
        settings,
        Capacity.ofRows(largestSize),
        List.of(source),
        SearchPlan.Tree.OPAQUE,
        context -> {
          search(settings, context).ifPresent(board -> context.found(board, 0));
          return false;
        });
  }
}
