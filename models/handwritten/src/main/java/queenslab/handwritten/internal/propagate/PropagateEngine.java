package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.Map;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.NamedEngine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.handwritten.internal.SearchTree;

/** A small constraint solver for the three-allDifferent model, written to be read. */
public final class PropagateEngine extends NamedEngine {
  public PropagateEngine() {
    super(
        "propagate",
        "A small hand-written CP search",
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.LUBY,
        Axis.SEED);
  }

  @Override
  public Map<String, String> missingWords() {
    return Map.of(
        "dom-wdeg",
        "each of its three constraints covers every row, so all rows would weigh the same");
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    SharedWords.requireSuited(settings, task);
    Consistency consistency = settings.get(Consistency.class);
    return new SearchPlan(
        settings,
        Capacity.ofFreeRows(500),
        List.of(
            "DepthFirstSearch.java",
            "VariableOrder.java",
            "ValueOrder.java",
            "ForwardChecking.java",
            consistency.source()),
        new SearchPlan.Tree(
            SharedWords.treeName(settings, task),
            !settings.has(Axis.LUBY) && !settings.has(ValueOrder.BISECT)),
        context -> search(settings, context));
  }

  private static boolean search(Settings settings, SearchContext context) {
    SearchTree tree = new SearchTree(context);
    Domains root = context.build(() -> new Domains(context.squares()));
    DepthFirstSearch search = new DepthFirstSearch(settings, tree);
    if (settings.has(Axis.LUBY)) {
      context.add("restarts", search.searchWithRestarts(root, settings.number(Axis.LUBY)));
    } else {
      search.search(root);
    }
    return tree.finish();
  }
}
