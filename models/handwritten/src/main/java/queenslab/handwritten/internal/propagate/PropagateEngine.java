package queenslab.handwritten.internal.propagate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.handwritten.internal.SearchTree;

/** A small constraint solver for the three-allDifferent model, written to be read. */
public final class PropagateEngine implements Engine {
  @Override
  public String name() {
    return "propagate";
  }

  @Override
  public String summary() {
    return "A small hand-written CP search";
  }

  @Override
  public List<Axis> axes() {
    return List.of(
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
    Restarts.requireSuited(settings, task);
    Consistency consistency = settings.get(Consistency.class);
    String tree =
        "alldiff:"
            + SearchPlan.Tree.named(
                consistency, settings.get(VariableOrder.class), settings.get(ValueOrder.class));
    boolean oneTree = !settings.has(Axis.LUBY);
    boolean portable =
        oneTree
            && !task.optimizes()
            && !settings.has(ValueOrder.RANDOM)
            && !settings.has(VariableOrder.RANDOM_ROW);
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
            portable ? Optional.of(tree) : Optional.empty(),
            oneTree && !settings.has(ValueOrder.BISECT)),
        job -> search(settings, job));
  }

  private static boolean search(Settings settings, SearchContext job) {
    SearchTree tree = new SearchTree(job);
    Domains root = job.build(() -> new Domains(job.squares()));
    DepthFirstSearch search = new DepthFirstSearch(settings, tree);
    if (settings.has(Axis.LUBY)) {
      job.add("restarts", search.searchWithRestarts(root, settings.number(Axis.LUBY)));
    } else {
      search.search(root);
    }
    return tree.finish();
  }
}
