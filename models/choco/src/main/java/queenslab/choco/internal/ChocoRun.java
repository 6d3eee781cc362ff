package queenslab.choco.internal;

import static java.util.Objects.requireNonNull;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.loop.monitors.IMonitorInitialize;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;
import queenslab.choco.internal.ChocoEngine.Learning;
import queenslab.choco.internal.ChocoEngine.Redundancy;
import queenslab.choco.internal.ChocoEngine.Start;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.Distance;
import queenslab.choco.model.LexLeader;
import queenslab.choco.model.Sides;
import queenslab.choco.model.Steps;
import queenslab.choco.model.Weights;
import queenslab.choco.search.Neighbourhood;
import queenslab.choco.search.Opening;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Objective;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords.Branching;

/** One Choco search: a model, plus the givens, symmetry breaking, branching and limits. */
final class ChocoRun {
  private final SearchContext context;
  private final Settings settings;
  private final Model model;
  private final IntVar[] queen;
  private final @Nullable IntVar objective;

  ChocoRun(SearchContext context, Settings settings, ChocoFormulation formulation) {
    this.context = context;
    this.settings = settings;
    boolean stock = settings.has(Preset.STOCK);
    Model blank = new Model("queens", stock ? SettingsBuilder.init() : librarySettings(settings));
    // The default allDifferent is randomised, and takes its seed when it is posted.
    blank.setSeed(settings.number(Axis.SEED));
    queen =
        formulation.build(
            blank, context.size(), stock ? "DEFAULT" : settings.get(Consistency.class).algorithm());
    model = queen[0].getModel();
    IntVar[] decisions = settings.has(Branching.SQUARES) ? model.retrieveBoolVars() : queen;
    context.postGivens(this::restrict);
    objective = context.objective().map(this::postObjective).orElse(null);
    LexLeader.breakSymmetries(model, queen, context.symmetriesToBreak());
    if (!formulation.keepsSearch(model, context) && !stock) {
      setSearch(decisions);
      formulation.completeSearch(model);
    }
  }

  /**
   * Choco checks each solution again by default. That is the verifier's context, and is not timed.
   */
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

  private void restrict(int[] open, int row) {
    (open.length == 1 ? model.arithm(queen[row], "=", open[0]) : model.member(queen[row], open))
        .post();
  }

  private IntVar postObjective(Objective wanted) {
    IntVar value =
        switch (wanted.measure()) {
          case DISTANCE -> Distance.distance(model, queen);
          case STEPS -> Steps.steps(model, queen);
          case WEIGHTS -> Weights.weight(model, queen, wanted.weightTable());
        };
    if (settings.has(Redundancy.REDUNDANT)) {
      Sides.boundBySides(model, queen, value);
    }
    model.setObjective(wanted.maximizes(), value);
    IMonitorInitialize rootBound =
        new IMonitorInitialize() {
          @Override
          public void afterInitialize(boolean consistent) {
            if (consistent) {
              context.bound(wanted.maximizes() ? value.getUB() : value.getLB());
            }
          }
        };
    model.getSolver().plugMonitor(rootBound);
    return value;
  }

  boolean search() {
    Solver solver = model.getSolver();
    TreeMonitor tree = new TreeMonitor(queen, context.listener().orElse(null), solver);
    solver.plugMonitor(tree);
    // limitTime leaves out model building and misreads units, so the run keeps the only clock.
    solver.addStopCriterion(() -> context.shouldStop(solver.getFailCount()));
    boolean exhausted = false;
    while (!context.shouldStop()) {
      if (!solver.solve()) {
        // The state is TERMINATED after each board too, so it means something only here.
        exhausted =
            solver.getSearchState() == SearchState.TERMINATED
                && !(settings.has(Axis.LNS) && solver.getSolutionCount() > 0);
        break;
      }
      context.found(row -> queen[row].getValue(), () -> requireNonNull(objective).getValue());
    }
    context.add(SearchContext.NODES, tree.nodes());
    context.add(SearchContext.FAILURES, solver.getFailCount());
    if (settings.has(Axis.LUBY) || settings.has(Axis.LNS)) {
      context.add("restarts", solver.getRestartCount());
    }
    return exhausted;
  }
}
