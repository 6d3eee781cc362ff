package queenslab.choco.search;

import java.util.function.IntConsumer;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.ResolutionPolicy;
import org.chocosolver.solver.search.loop.monitors.IMonitorInitialize;
import org.chocosolver.solver.variables.IntVar;

/**
 * No board can beat the bound that propagation leaves on the objective at the root. So a board that
 * reaches it is best, and the search may stop.
 */
public final class RootBound implements IMonitorInitialize {
  private final IntVar objective;
  private final boolean maximizes;
  private final IntConsumer report;

  private RootBound(Model model, IntConsumer report) {
    this.objective = model.getObjective().asIntVar();
    this.maximizes = model.getResolutionPolicy() == ResolutionPolicy.MAXIMIZE;
    this.report = report;
  }

  public static void plug(Model model, IntConsumer report) {
    model.getSolver().plugMonitor(new RootBound(model, report));
  }

  @Override
  public void afterInitialize(boolean consistent) {
    if (consistent) {
      report.accept(maximizes ? objective.getUB() : objective.getLB());
    }
  }
}
