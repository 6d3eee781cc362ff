package queenslab.handwritten.internal.propagate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queenslab.core.Goal;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SolverRules;
import queenslab.handwritten.internal.SearchTree;

/** A small constraint solver for the three-allDifferent model, written to be read. */
public final class PropagateEngine implements Engine {
  private static final List<Axis> AXES =
      List.of(
          Axis.CONSISTENCY, Axis.VARIABLE_ORDER.without("dom-wdeg"), Axis.VALUE_ORDER, Axis.SEED);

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
    return AXES;
  }

  @Override
  public Optional<String> whyNot(String word) {
    return word.equals("dom-wdeg")
        ? Optional.of(
            "each of its three constraints covers every row, so all rows would weigh the same")
        : Optional.empty();
  }

  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return Capacity.ofFreeRows(500);
  }

  @Override
  public List<String> sources(Settings settings) {
    List<String> files =
        new ArrayList<>(List.of("DepthFirstSearch.java", "Branching.java", "ForwardChecking.java"));
    if (!settings.has("fc")) {
      files.add(settings.has("bc") ? "HallIntervals.java" : "Matching.java");
    }
    return files;
  }

  @Override
  public Optional<String> tree(Settings settings) {
    return SolverRules.tree(settings);
  }

  @Override
  public boolean traces(Settings settings) {
    return true;
  }

  @Override
  public boolean search(Job job) {
    Settings settings = job.settings();
    List<Propagator> propagators = new ArrayList<>(List.of(new ForwardChecking()));
    for (Lines lines : Lines.values()) {
      if (settings.has("bc")) {
        propagators.add(new HallIntervals(lines));
      } else if (settings.has("ac")) {
        propagators.add(domains -> new Matching(lines, domains).propagate());
      }
    }
    SearchTree tree = new SearchTree(job);
    Domains root = job.build(() -> new Domains(job.squares()));
    new DepthFirstSearch(propagators, new Branching(settings), tree).search(root);
    return tree.finish();
  }
}
