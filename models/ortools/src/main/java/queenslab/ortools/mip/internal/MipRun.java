package queenslab.ortools.mip.internal;

import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolverParameters;
import com.google.ortools.linearsolver.MPVariable;
import java.time.Duration;
import java.util.stream.IntStream;
import queenslab.core.Objective;
import queenslab.core.internal.engine.Alarm;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.ortools.mip.model.LinearObjectives;
import queenslab.ortools.mip.model.ZeroOneModel;

/** One solve by SCIP. It tells of a board only at the end, so there is one improvement at most. */
final class MipRun {
  private final SearchContext context;
  private final MPSolver solver;
  private final MPVariable[][] on;
  private boolean solved;

  private MipRun(SearchContext context, MPSolver solver) {
    this.context = context;
    this.solver = solver;
    on = ZeroOneModel.build(solver, context.size());
    for (int row = 0; row < on.length; row++) {
      for (int column = 0; column < on.length; column++) {
        on[row][column].setUb(context.squares().isOpen(row, column) ? 1 : 0);
      }
    }
    context.objective().ifPresent(this::post);
    context.add(SearchContext.VARIABLES, solver.numVariables());
    context.add(SearchContext.CONSTRAINTS, solver.numConstraints());
  }

  static boolean search(SearchContext context) {
    UnsupportedException.refuseIf(
        context.limitsFailures(), "mip has no failures to limit. Use --time-limit.");
    MPSolver solver = context.build(() -> MPSolver.createSolver("SCIP"));
    try {
      return context.build(() -> new MipRun(context, solver)).solve();
    } finally {
      solver.delete();
    }
  }

  private void post(Objective objective) {
    int[][] weights = objective.weightTable();
    switch (objective.measure()) {
      case DISTANCE ->
          LinearObjectives.bySquare(solver, on, (row, column) -> Math.abs(column - row));
      case STEPS -> LinearObjectives.steps(solver, on);
      case WEIGHTS -> LinearObjectives.bySquare(solver, on, (row, column) -> weights[row][column]);
    }
    solver.objective().setOptimizationDirection(objective.maximizes());
  }

  private boolean solve() {
    // By default "optimal" means within 0.01%, and SCIP takes Ctrl-C for itself.
    MPSolverParameters parameters = new MPSolverParameters();
    parameters.setDoubleParam(MPSolverParameters.DoubleParam.RELATIVE_MIP_GAP, 0);
    solver.setSolverSpecificParametersAsString("misc/catchctrlc = FALSE");
    if (context.shouldStop()) {
      return false;
    }
    MPSolver.ResultStatus status;
    Alarm watch = Alarm.every(Duration.ofMillis(10), this::stopIfAsked);
    try (watch) {
      status = solver.solve(parameters);
    } finally {
      synchronized (solver) {
        solved = true;
      }
    }
    if (status == MPSolver.ResultStatus.OPTIMAL || status == MPSolver.ResultStatus.FEASIBLE) {
      report();
    }
    return status == MPSolver.ResultStatus.OPTIMAL || status == MPSolver.ResultStatus.INFEASIBLE;
  }

  private void stopIfAsked() {
    synchronized (solver) {
      if (!solved && context.shouldStop()) {
        solver.interruptSolve();
      }
    }
  }

  private void report() {
    context.add("subproblems", solver.nodes());
    context.found(this::column, Math.round(solver.objective().value()));
    // Values are whole, so a bound may be rounded inwards. Before the first LP it is infinite.
    double bound = solver.objective().bestBound();
    if (context.objective().isPresent() && Math.abs(bound) <= Objective.LARGEST_VALUE) {
      boolean maximizes = context.objective().get().maximizes();
      context.bound((long) (maximizes ? Math.floor(bound + 0.01) : Math.ceil(bound - 0.01)));
    }
  }

  private int column(int row) {
    return IntStream.range(0, on.length).filter(at -> on[row][at].solutionValue() > 0.5).sum();
  }
}
