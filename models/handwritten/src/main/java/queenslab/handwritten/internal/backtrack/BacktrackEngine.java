package queenslab.handwritten.internal.backtrack;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/** Row-by-row backtracking, in four styles that walk the same tree. */
public final class BacktrackEngine extends Engine {
  private enum Style {
    SCAN("ScanBacktracker.java"),
    SETS("SetsBacktracker.java"),
    GRID("GridBacktracker.java"),
    BITS("BitsBacktracker.java");

    private final String source;

    Style(String source) {
      this.source = source;
    }
  }

  public BacktrackEngine() {
    super("backtrack", "Row-by-row backtracking", Axis.of("style", Style.class));
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    Style style = settings.get(Style.class);
    return new SearchPlan(
        settings,
        style == Style.BITS ? Capacity.ofRows(Long.SIZE) : Capacity.ofFreeRows(1000),
        task.optimizes() ? List.of(style.source, "BoundedTree.java") : List.of(style.source),
        new SearchPlan.Tree(Optional.of(SearchTree.ROW_BY_ROW), true),
        context -> search(style, context));
  }

  private static boolean search(Style style, SearchContext context) {
    int n = context.size();
    SearchTree tree =
        context.objective().isPresent() ? new BoundedTree(context) : new SearchTree(context);
    switch (style) {
      case SCAN -> new ScanBacktracker(n, tree).fill(0);
      case SETS -> new SetsBacktracker(n, tree).fill(0);
      case GRID -> new GridBacktracker(n, tree).fill(0);
      case BITS -> {
        long[] open = IntStream.range(0, n).mapToLong(context.squares()::mask).toArray();
        new BitsBacktracker(open, tree).fill(0, 0, 0, 0);
      }
    }
    return tree.finish();
  }
}
