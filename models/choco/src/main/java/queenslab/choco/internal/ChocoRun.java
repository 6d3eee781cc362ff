package queenslab.choco.internal;

import java.util.Arrays;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.LexLeader;
import queenslab.choco.search.Neighbourhood;
import queenslab.choco.search.Opening;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;

/** One Choco search: a model, plus the givens, symmetry breaking, branching and limits. */
final class ChocoRun {
  private final SearchContext job;
  private final Settings settings;
  private final Model model;
  private final IntVar[] queen;
  private final @Nullable IntVar objective;

  ChocoRun(SearchContext job, Settings settings, ChocoFormulation formulation) {
    this.job = job;
    this.settings = settings;
    boolean stock = settings.has(Preset.STOCK);
    Model blank = new Model("queens", stock ? SettingsBuilder.init() : librarySettings(settings));
    // The default allDifferent is randomised, and takes its seed when it is posted.
    blank.setSeed(settings.number(Axis.SEED));
    queen =
        formulation.build(
            blank, job.size(), stock ? "DEFAULT" : settings.get(Consistency.class).algorithm());
    model = queen[0].getModel();
    IntVar[] decisions = settings.has(Branching.SQUARES) ? model.retrieveBoolVars() : queen;
    postGivens();
    objective =
        job.objective()
            .map(wanted -> ChocoObjective.post(model, queen, wanted, settings, job))
            .orElse(null);
    LexLeader.breakSymmetries(model, queen, job.symmetriesToBreak());
    if (!formulation.keepsSearch(model, job) && !stock) {
      setSearch(decisions);
      formulation.completeSearch(model);
    }
  }

  /** Choco checks each solution again by default. That is the verifier's job, and is not timed. */
  private static SettingsBuilder librarySettings(Settings settings) {
    return SettingsBuilder.init()
        .setLCG(settings.has(Learning.LCG))
        .setModelChecker(solver -> true)
        .setWarnUser(false);
  }

  private void setSearch(IntVar[] decisions) {
    Solver solver = model.getSolver();
    long seed = settings.number(Axis.SEED);
    VariableSelector<IntVar> rows =
        settings.get(VariableOrder.class).selector(model, decisions, seed);
    solver.setSearch(settings.get(ValueOrder.class).search(rows, decisions, seed));
    if (settings.has(Start.OPENING)) {
      solver.setSearch(new Opening(model, queen, seed), solver.getSearch());
    }
    if (settings.has(Axis.LNS)) {
      Neighbourhood.plug(
          model, queen, settings.number(Axis.LNS), Restarts.allowance(settings), seed);
    } else if (settings.has(Axis.LUBY)) {
      int unit = settings.number(Axis.LUBY);
      solver.setLubyRestart(unit, new FailCounter(model, unit), Integer.MAX_VALUE);
    }
  }

  private void postGivens() {
    for (int row = 0; row < queen.length && !job.squares().isEmptyBoard(); row++) {
      int[] open = job.squares().columns(row);
      if (open.length == 1) {
        model.arithm(queen[row], "=", open[0]).post();
      } else if (open.length < queen.length) {
        model.member(queen[row], open).post();
      }
    }
  }

  boolean search() {
    Solver solver = model.getSolver();
    TreeMonitor tree = new TreeMonitor(queen, job.listener().orElse(null), solver);
    solver.plugMonitor(tree);
    // limitTime leaves out model building and misreads units, so the job keeps the only clock.
    solver.addStopCriterion(() -> job.shouldStop(solver.getFailCount()));
    int[] columns = new int[queen.length];
    boolean exhausted = false;
    while (!job.shouldStop()) {
      if (!solver.solve()) {
        // The state is TERMINATED after each board too, so it means something only here.
        exhausted =
            solver.getSearchState() == SearchState.TERMINATED
                && !(settings.has(Axis.LNS) && solver.getSolutionCount() > 0);
        break;
      }
      Arrays.setAll(columns, row -> queen[row].getValue());
      if (objective == null) {
        job.found(columns);
      } else {
        job.found(columns, objective.getValue());
      }
    }
    job.add(SearchContext.NODES, tree.nodes());
    job.add(SearchContext.FAILURES, solver.getFailCount());
    if (settings.has(Axis.LUBY) || settings.has(Axis.LNS)) {
      job.add("restarts", solver.getRestartCount());
    }
    return exhausted;
  }
}
