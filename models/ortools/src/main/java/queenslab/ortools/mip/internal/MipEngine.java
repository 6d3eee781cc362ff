package queenslab.ortools.mip.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import queenslab.core.Objective;
import queenslab.core.Task;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.text.Resources;
import queenslab.core.internal.text.Text;
import queenslab.ortools.internal.OrToolsEngine;
import queenslab.ortools.mip.model.LinearObjectives;
import queenslab.ortools.mip.model.ZeroOneModel;

/** Mixed-integer programming, by SCIP through OR-Tools' linear solver. */
public final class MipEngine extends OrToolsEngine {
  /** SCIP takes 0.999999 for 1. With larger weights that could hide a difference of 1. */
  private static final int LARGEST_WEIGHT = 100_000;

  public MipEngine() {
    super("mip", "The 0/1 model on OR-Tools' linear solver, with SCIP; one board or the best");
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    refuseIf(task.goal().wantsAll(), "a MIP solver looks for one best point, and cannot count");
    Objective objective = task.objective();
    List<List<Integer>> weights = objective == null ? List.of() : objective.weights();
    refuseIf(
        weights.stream()
            .flatMap(List::stream)
            .anyMatch(weight -> Math.abs(weight) > LARGEST_WEIGHT),
        "it works in floating point, and could not prove an optimum with weights past "
            + Text.number(LARGEST_WEIGHT));
    boolean cubic = objective != null && objective.measure() == Objective.Measure.STEPS;
    String model = Resources.sourceOf(ZeroOneModel.class);
    List<String> sources =
        task.optimizes()
            ? List.of(model, Resources.sourceOf(LinearObjectives.class))
            : List.of(model);
    return new SearchPlan(
        settings,
        Capacity.ofRows(cubic ? 50 : 200),
        sources,
        SearchPlan.Tree.OPAQUE,
        MipRun::search);
  }
}
