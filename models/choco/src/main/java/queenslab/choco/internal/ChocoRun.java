package queenslab.choco.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.loop.monitors.IMonitorDownBranch;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;
import queenslab.choco.internal.ChocoWords.Extra;
import queenslab.choco.internal.ChocoWords.SymmetryBreaking;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.Distance;
import queenslab.choco.model.Formulation;
import queenslab.choco.model.LexLeader;
import queenslab.choco.model.LightLeader;
import queenslab.choco.model.Sides;
import queenslab.choco.model.Steps;
import queenslab.choco.model.Weights;
import queenslab.choco.search.Neighbourhood;
import queenslab.choco.search.Opening;
import queenslab.choco.search.RootBound;
import queenslab.choco.search.Streamliner;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Objective;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Neighbourhoods;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchListener;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.engine.UserModel;

/** One Choco search: a model, plus the givens, symmetry breaking, branching and limits. */
final class ChocoRun implements IMonitorDownBranch {
  private final SearchContext context;
  private final Settings settings;
  private final Model model;
  private final IntVar[] queen;
  private final @Nullable IntVar objective;
  private final UserModel.Size size;
  private int depth;

  ChocoRun(SearchContext context, Settings settings) {
    this.context = context;
    this.settings = settings;
    boolean stock = settings.has(Preset.STOCK);
    Model blank = new Model("queens", stock ? SettingsBuilder.init() : librarySettings(settings));
    // The default allDifferent is randomised, and takes its seed when it is posted.
    blank.setSeed(settings.number(Axis.SEED));
    int n = context.size();
    String consistency = stock ? "DEFAULT" : settings.get(Consistency.class).algorithm();
    UsersFormulation own =
        settings.user().isEmpty() ? null : new UsersFormulation(settings, blank, n, consistency);
    queen = own != null ? own.queen : settings.get(Formulation.class).build(blank, n, consistency);
    model = queen[0].getModel();
    IntVar[] decisions = settings.has(Branching.SQUARES) ? model.retrieveBoolVars() : queen;
    context.postGivens(this::restrict);
    objective = context.objective().map(this::postObjective).orElse(null);
    int[] symmetries = context.symmetriesToBreak();
    if (settings.has(SymmetryBreaking.LIGHT_LEX) && symmetries.length > 0) {
      LightLeader.breakSymmetries(queen, symmetries);
    } else {
      LexLeader.breakSymmetries(model, queen, symmetries);
    }
    if ((own == null || !own.keepsSearch(model, context)) && !stock) {
      setSearch(decisions);
      if (own != null) {
        own.completeSearch(model);
      }
    }
    size = own != null ? own.posted : sizeOf(model);
  }

  static UserModel.Size sizeOf(Model model) {
    return new UserModel.Size(model.getNbVars(), model.getNbCstrs());
  }

  /** An equation of two variables only does a view's work, and so is left out. */
  private static Stream<String> nameOf(Constraint constraint) {
    Propagator<?> last = constraint.getPropagator(constraint.getPropagators().length - 1);
    String type = last.getClass().getSimpleName();
    if (!last.getClass().getName().startsWith("org.chocosolver.")) {
      return Stream.of("other");
    }
    if (type.startsWith("PropEqualX") && last.getNbVars() == 2) {
      return Stream.empty();
    }
    boolean differs =
        Stream.of("PropSum", "PropScalar", "PropDistance").anyMatch(type::startsWith)
            && last.toString().matches("(?s).*(!=|=/=).*");
    return Stream.of(differs ? "NotEqual" : constraint.getName() + " " + type);
  }

  /** Choco checks each solution again by default. That is the verifier's job, and is not timed. */
  private static SettingsBuilder librarySettings(Settings settings) {
    return SettingsBuilder.init()
        .setLCG(settings.has(Extra.LCG))
        .setModelChecker(solver -> true)
        .setWarnUser(false);
  }

  private void setSearch(IntVar[] decisions) {
    Solver solver = model.getSolver();
    long seed = settings.number(Axis.SEED);
    ValueOrder values = settings.get(ValueOrder.class);
    // Such a variable ignores x != v unless v is a bound, and the search would go round for ever.
    refuseIf(
        settings.hasAny(
                ValueOrder.MEDIAN,
                ValueOrder.MIDDLE,
                ValueOrder.SCARCE,
                ValueOrder.DIAGONAL,
                VariableOrder.LINES,
                VariableOrder.PROMISE)
            && Stream.of(queen).anyMatch(row -> !row.hasEnumeratedDomain()),
        "that order rules out values in the middle of a domain, and the model's domains cannot have"
            + " holes. Make its variables with boundedDomain false.");
    VariableOrder rows = settings.get(VariableOrder.class);
    solver.setSearch(
        rows.search(model, decisions, values.selector(decisions, seed), values.operator(), seed));
    if (settings.has(Extra.LAST_CONFLICT)) {
      solver.setSearch(Search.lastConflict(solver.getSearch()));
    }
    if (settings.has(Extra.OPENING)) {
      solver.setSearch(new Opening(model, queen, seed), solver.getSearch());
    }
    if (settings.has(Axis.LNS)) {
      Neighbourhoods plan = Restarts.neighbourhoods(settings, queen.length);
      Neighbourhood.plug(model, queen, plan, plan::failures);
    } else if (settings.has(Extra.LDS)) {
      // No path can rule out more squares than there are, so the last pass is a complete search.
      solver.setLDS(queen.length * queen.length);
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
    if (settings.has(Extra.REDUNDANT)) {
      Sides.boundBySides(model, queen, value);
    }
    model.setObjective(wanted.maximizes(), value);
    RootBound.plug(model, context::bound);
    return value;
  }

  boolean search() {
    Solver solver = model.getSolver();
    SearchListener listener = context.listener();
    if (listener != null) {
      listener.prunesBy(TreeMonitor.rules(settings, context.symmetriesToBreak()));
      solver.plugMonitor(new TreeMonitor(queen, listener, solver));
    }
    solver.plugMonitor(this);
    // limitTime leaves out model building and misreads units, so the run keeps the only clock.
    solver.addStopCriterion(() -> context.shouldStop(solver.getFailCount()));
    context.add(SearchContext.VARIABLES, size.variables());
    context.addConstraints(
        () -> Stream.of(model.getCstrs()).limit(size.constraints()).flatMap(ChocoRun::nameOf));
    if (settings.has(Extra.STREAMLINED)) {
      addWork(Streamliner.hint(model, queen, settings.number(Axis.SEED)));
    }

    boolean exhausted = false;
    while (!context.shouldStop()) {
      if (!solver.solve()) {
        // The state is TERMINATED after each board too, so it means something only here.
        exhausted =
            solver.getSearchState() == SearchState.TERMINATED
                && !(settings.has(Axis.LNS) && solver.getSolutionCount() > 0);
        break;
      }
      context.found(row -> queen[row].getValue(), objective == null ? 0 : objective.getValue());
    }

    addWork(solver);
    context.add(SearchContext.FAILURES, solver.getFailCount());
    context.add(SearchContext.DEPTH, depth);
    return exhausted;
  }

  private void addWork(Solver solver) {
    // Choco's own node count is decisions plus solutions. It seeks one fixpoint at the root, one on
    // each branch and one on each restart.
    context.add(
        SearchContext.NODES, solver.getMeasures().getFixpointCount() - solver.getRestartCount());
    context.add(SearchContext.PROPAGATIONS, solver.getMeasures().getPropagationCount());
    if (ChocoWords.restart(settings)) {
      context.add(SearchContext.RESTARTS, solver.getRestartCount());
    }
  }

  /** Choco's own figure for the depth leaves out the branches that rule a value out. */
  @Override
  public void beforeDownBranch(boolean left) {
    // The path holds the root too.
    depth = Math.max(depth, model.getSolver().getDecisionPath().size() - 1);
  }
}
