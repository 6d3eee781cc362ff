package queenslab.ortools.cpsat.internal;

import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.SatParameters;
import com.google.ortools.util.Domain;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Objective;
import queenslab.core.internal.engine.Alarm;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.engine.UserModel;
import queenslab.ortools.cpsat.model.Distance;
import queenslab.ortools.cpsat.model.Formulation;
import queenslab.ortools.cpsat.model.LexLeader;
import queenslab.ortools.cpsat.model.Steps;
import queenslab.ortools.cpsat.model.Weights;
import queenslab.ortools.cpsat.search.Forgetful;
import queenslab.ortools.cpsat.search.Lean;
import queenslab.ortools.cpsat.search.Squares;
import queenslab.ortools.cpsat.search.ValueOrder;
import queenslab.ortools.cpsat.search.VariableOrder;

/** One CP-SAT solve: a model, plus the givens, symmetry breaking, parameters and limits. */
final class CpSatRun {
  private final SearchContext context;
  private final int workers;
  private final CpModel model = new CpModel();
  private final CpSolver solver = new CpSolver();
  private final IntVar[] queen;
  private final @Nullable LinearExpr objective;
  private final long conflictLimit;
  private final UserModel.Size size;

  CpSatRun(SearchContext context, Settings settings, int workers) {
    this.context = context;
    this.workers = workers;
    int n = context.size();
    SatParameters.Builder parameters = solver.getParameters();
    UsersFormulation own =
        settings.user().isEmpty() ? null : new UsersFormulation(settings, model, n, parameters);
    queen = own != null ? own.queen : settings.get(Formulation.class).build(model, n);
    conflictLimit = context.failuresLeft();
    IntVar[] decisions = settings.has(Branching.SQUARES) ? Squares.squares(model) : queen;
    context.postGivens(
        (open, row) ->
            model.addLinearExpressionInDomain(
                queen[row], Domain.fromValues(Arrays.stream(open).asLongStream().toArray())));
    objective = context.objective().map(this::postObjective).orElse(null);
    LexLeader.breakSymmetries(model, queen, context.symmetriesToBreak());
    configure(settings, decisions, parameters);
    size = own != null ? own.posted : sizeOf(model);
  }

  static UserModel.Size sizeOf(CpModel model) {
    return new UserModel.Size(
        model.getBuilder().getVariablesCount(), model.getBuilder().getConstraintsCount());
  }

  /** A linear constraint's domain is a list of ranges: one value in =, and all but one in !=. */
  private static Stream<String> nameOf(ConstraintProto constraint) {
    List<Long> ends = constraint.getLinear().getDomainList();
    if (constraint.getEnforcementLiteralCount() > 0) {
      return Stream.of("Reified");
    }
    if (ends.size() == 2
        && ends.get(0).equals(ends.get(1))
        && constraint.getLinear().getVarsCount() == 2) {
      return Stream.empty();
    }
    boolean differs = ends.size() == 4 && ends.get(0) == Long.MIN_VALUE;
    return Stream.of(differs ? "NotEqual" : constraint.getConstraintCase().name());
  }

  private LinearExpr postObjective(Objective wanted) {
    LinearExpr value =
        switch (wanted.measure()) {
          case DISTANCE -> Distance.distance(model, queen);
          case STEPS -> Steps.steps(model, queen);
          case WEIGHTS -> Weights.weight(model, queen, wanted.weightTable());
        };
    if (wanted.maximizes()) {
      model.maximize(value);
    } else {
      model.minimize(value);
    }
    return value;
  }

  private void configure(Settings settings, IntVar[] decisions, SatParameters.Builder parameters) {
    // With its own Ctrl-C handler installed, CP-SAT aborts the JVM, even after the solve.
    parameters.setCatchSigintSignal(false);
    parameters.setNumWorkers(workers);
    parameters.setRandomSeed(settings.number(Axis.SEED));
    parameters.setEnumerateAllSolutions(context.wantsMore() && objective == null);
    // This allowance starts again after each board, so the callback checks the total as well.
    parameters.setMaxNumberOfConflicts(conflictLimit);
    if (settings.has(CpSatEngine.Extra.LEAN)) {
      Lean.makeLean(parameters);
    }
    if (settings.has(CpSatEngine.Extra.FORGETFUL)) {
      Forgetful.makeForgetful(parameters);
    }
    if (settings.isNamed(VariableOrder.class)) {
      model.addDecisionStrategy(
          decisions,
          settings.get(VariableOrder.class).strategy(),
          settings.get(ValueOrder.class).strategy());
      // Without this the strategy is only a hint.
      parameters.setSearchBranching(SatParameters.SearchBranching.FIXED_SEARCH);
    }
  }

  boolean search() {
    Reporter reporter = new Reporter();
    CpSolverStatus status;
    // A stopSearch() that comes before the solve has started is lost, so it is repeated.
    Alarm watch = Alarm.every(Duration.ofMillis(10), this::stopIfAsked);
    try (watch) {
      status = solver.solve(model, reporter);
    } finally {
      reporter.delete();
    }
    Threads.rethrow(reporter.failure);
    if (status == CpSolverStatus.MODEL_INVALID) {
      throw new IllegalStateException("CP-SAT refused the model: " + model.validate());
    }
    context.add(SearchContext.VARIABLES, size.variables());
    List<ConstraintProto> posted = model.getBuilder().getConstraintsList();
    context.addConstraints(
        () -> posted.stream().limit(size.constraints()).flatMap(CpSatRun::nameOf));
    // With several workers the counters read 0.
    if (workers == 1) {
      context.add(SearchContext.CONFLICTS, solver.numConflicts());
      context.add(SearchContext.RESTARTS, solver.response().getNumRestarts());
      context.add("branches", solver.numBranches());
    }
    if (solver.numConflicts() > conflictLimit && context.wantsMore()) {
      return false;
    }
    if (objective != null && status == CpSolverStatus.FEASIBLE) {
      context.bound(Math.round(solver.bestObjectiveBound()));
    }
    // OPTIMAL also comes after one board when enumeration is off, but then the goal is met.
    boolean exhausted = status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.INFEASIBLE;
    if (!exhausted && !context.shouldStop()) {
      context.shouldStop(conflictLimit);
    }
    return exhausted;
  }

  private void stopIfAsked() {
    if (context.shouldStop()) {
      solver.stopSearch();
    }
  }

  private final class Reporter extends CpSolverSolutionCallback {

    private volatile @Nullable Throwable failure;

    @Override
    public void onSolutionCallback() {
      try {
        if (context.limitsFailures() && numConflicts() > conflictLimit) {
          context.shouldStop(numConflicts());
        } else if (failure == null) {
          report();
        }
      } catch (Throwable e) {
        // An exception that reaches native code aborts the JVM.
        failure = e;
      }
      if (failure != null || context.shouldStop()) {
        stopSearch();
      }
    }

    private void report() {
      context.found(row -> value(queen[row]), objective == null ? 0 : value(objective));
      if (objective != null) {
        context.bound(Math.round(bestObjectiveBound()));
      }
    }
  }
}
