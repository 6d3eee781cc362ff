package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.Map;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.handwritten.internal.SearchTree;

/** A small constraint solver for the three-allDifferent model, written to be read. */
public final class PropagateEngine extends Engine {
  private enum Branching {
    D_WAY
  }

  public PropagateEngine() {
    super(
        "propagate",
        "A small hand-written CP search",
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.optional("branching", Branching.values()),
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
    boolean dWay = settings.has(Branching.D_WAY);
    UnsupportedException.refuseIf(
        dWay && settings.has(ValueOrder.BISECT),
        "'bisect' branches two ways, and 'd-way' once for each value");
    Consistency consistency = settings.get(Consistency.class);
    return new SearchPlan(
        settings,
        Capacity.ofFreeRows(500),
        List.of(
            dWay ? "DWaySearch.java" : "TwoWaySearch.java",
            "DepthFirstSearch.java",
            "VariableOrder.java",
            "ValueOrder.java",
            "ForwardChecking.java",
            consistency.source()),
        new SearchPlan.Tree(
            SharedWords.treeName(settings, task).map(name -> dWay ? name + ":d-way" : name),
            !settings.has(Axis.LUBY) && !settings.has(ValueOrder.BISECT)),
        context -> search(settings, context));
  }

  private static boolean search(Settings settings, SearchContext context) {
    SearchTree tree = new SearchTree(context);
    tree.prunesBy(settings.get(Consistency.class).rules());
    Domains root = context.build(() -> new Domains(context.squares()));
    DepthFirstSearch search =
        settings.has(Branching.D_WAY)
            ? new DWaySearch(settings, tree)
            : new TwoWaySearch(settings, tree);
    if (settings.has(Axis.LUBY)) {
      context.add(
          SearchContext.RESTARTS, search.searchWithRestarts(root, settings.number(Axis.LUBY)));
    } else {
      search.search(root);
    }
    if (search instanceof DWaySearch labelling) {
      context.add(SearchContext.BACKTRACKS, labelling.backtracks);
    }
    context.add(SearchContext.PROPAGATIONS, search.propagations);
    context.add(SearchContext.VARIABLES, context.size());
    context.add(SearchContext.CONSTRAINTS, Lines.values().length);
    return tree.finish();
  }
}
