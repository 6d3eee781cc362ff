package queenslab.ortools.cpsat.internal;

import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.Alarm;
import queenslab.core.internal.engine.Follower;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Request;

/**
 * Follows a user's program for CP-SAT, or for the linear solver, whose models CP-SAT enumerates.
 */
final class CpSatFollower implements Follower {
  private static final Duration POLL = Duration.ofMillis(10);

  private volatile @Nullable Observer current;

  @Override
  public UserModel.Variable describe(Object variable) {
    if (variable instanceof MPVariable linear) {
      return new UserModel.Variable(
          linear.name(), (long) Math.ceil(linear.lb()), (long) Math.floor(linear.ub()));
    }
    IntVar known = (IntVar) variable;
    List<Long> bounds = known.getBuilder().getDomainList();
    return new UserModel.Variable(known.getName(), bounds.get(0), bounds.get(bounds.size() - 1));
  }

  @Override
  public List<Object> models(Request request) {
    return List.of(request.operands().get(request.operand(MPSolver.class).isPresent() ? 0 : 1));
  }

  @Override
  public @Nullable Object follow(
      Request request, Callable<@Nullable Object> call, Function<Object, Observer> observers)
      throws Exception {
    Observer observer = observers.apply(models(request).get(0));
    current = observer;
    observer.searchStarts();
    Optional<MPSolver> linear = request.operand(MPSolver.class);
    if (linear.isPresent()) {
      return followLinear(linear.get(), call, observer);
    }
    CpSolver solver = request.operand(CpSolver.class).orElseThrow();
    // With its own Ctrl-C handler installed, CP-SAT aborts the JVM.
    solver.getParameters().setCatchSigintSignal(false).setLogSearchProgress(false);
    Object status = watched(call, observer, solver::stopSearch);
    boolean calledBack = request.operand(CpSolverSolutionCallback.class).isPresent();
    if (!calledBack && (status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.FEASIBLE)) {
      observer.solution(variable -> OptionalLong.of(solver.value((IntVar) variable)));
    }
    // OPTIMAL also comes after one solution, when enumeration is off.
    if (status == CpSolverStatus.INFEASIBLE
        || (status == CpSolverStatus.OPTIMAL
            && calledBack
            && solver.getParameters().getEnumerateAllSolutions())) {
      observer.exhausted();
    }
    return status;
  }

  @Override
  public void calledBack(Object callback) {
    Observer observer = current;
    if (observer != null && callback instanceof CpSolverSolutionCallback solution) {
      observer.solution(variable -> OptionalLong.of(solution.value((IntVar) variable)));
      if (observer.shouldStop()) {
        solution.stopSearch();
      }
    }
  }

  private static @Nullable Object followLinear(
      MPSolver solver, Callable<@Nullable Object> call, Observer observer) throws Exception {
    Object status = watched(call, observer, solver::interruptSolve);
    if (status == MPSolver.ResultStatus.OPTIMAL || status == MPSolver.ResultStatus.FEASIBLE) {
      observer.solution(
          variable -> OptionalLong.of(Math.round(((MPVariable) variable).solutionValue())));
    } else if (status == MPSolver.ResultStatus.INFEASIBLE) {
      observer.exhausted();
    }
    return status;
  }

  /** A stop that comes before the solve has started is lost, so it is repeated. */
  private static @Nullable Object watched(
      Callable<@Nullable Object> call, Observer observer, Runnable stop) throws Exception {
    Alarm watch =
        Alarm.every(
            POLL,
            () -> {
              if (observer.shouldStop()) {
                stop.run();
              }
            });
    try (watch) {
      return call.call();
    }
  }
}
