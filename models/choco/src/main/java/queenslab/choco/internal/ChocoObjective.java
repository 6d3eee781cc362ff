package queenslab.choco.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.loop.monitors.IMonitorInitialize;
import org.chocosolver.solver.variables.IntVar;
import queenslab.choco.model.Distance;
import queenslab.choco.model.Sides;
import queenslab.choco.model.Steps;
import queenslab.choco.model.Weights;
import queenslab.core.Objective;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;

/** Gives a Choco model its objective, and reports the bound that propagation finds at the root. */
final class ChocoObjective {
  private ChocoObjective() {}

  static IntVar post(
      Model model, IntVar[] queen, Objective objective, Settings settings, SearchContext job) {
    IntVar value =
        switch (objective.measure()) {
          case DISTANCE -> Distance.distance(model, queen);
          case STEPS -> Steps.steps(model, queen);
          case WEIGHTS -> Weights.weight(model, queen, objective.weightTable());
        };
    if (settings.has(Redundancy.REDUNDANT)) {
      Sides.boundBySides(model, queen, value);
    }
    model.setObjective(objective.maximizes(), value);
    model
        .getSolver()
        .plugMonitor(
            new IMonitorInitialize() {
              @Override
              public void afterInitialize(boolean consistent) {
                if (consistent) {
                  job.bound(objective.maximizes() ? value.getUB() : value.getLB());
                }
              }
            });
    return value;
  }
}
