package queenslab.choco.internal;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.ParallelPortfolio;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.loop.monitors.IMonitorClose;
import org.chocosolver.solver.search.loop.monitors.IMonitorInitialize;
import org.chocosolver.solver.search.loop.monitors.IMonitorSolution;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.criteria.Criterion;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.Follower;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Request;

/** Follows a user's Choco program with a monitor of ours beside its own. */
final class ChocoFollower implements Follower {
  private final IdentityHashMap<Object, Monitor> monitors = new IdentityHashMap<>();

  @Override
  public UserModel.Variable describe(Object variable) {
    IntVar known = (IntVar) variable;
    return new UserModel.Variable(known.getName(), known.getLB(), known.getUB());
  }

  @Override
  public List<Object> models(Request request) {
    return request
        .operand(ParallelPortfolio.class)
        .map(portfolio -> List.<Object>copyOf(portfolio.getModels()))
        .orElseGet(() -> List.of(request.operand(Solver.class).orElseThrow().getModel()));
  }

  @Override
  public @Nullable Object follow(
      Request request, Callable<@Nullable Object> call, Function<Object, Observer> observers)
      throws Exception {
    for (Object model : models(request)) {
      Solver solver = ((Model) model).getSolver();
      Monitor monitor =
          monitors.computeIfAbsent(model, key -> new Monitor(solver, observers.apply(key)));
      // The program may have reset its solver since the last request, which removes these.
      solver.unplugMonitor(monitor);
      solver.plugMonitor(monitor);
      solver.removeStopCriterion(monitor);
      solver.addStopCriterion(monitor);
      // What Choco prints by itself is no claim of the program's.
      solver.log().remove(System.out);
    }
    return call.call();
  }

  private static final class Monitor
      implements IMonitorInitialize, IMonitorSolution, IMonitorClose, Criterion {
    private final Solver solver;
    private final Observer observer;
    private boolean solved;

    Monitor(Solver solver, Observer observer) {
      this.solver = solver;
      this.observer = observer;
    }

    @Override
    public void beforeInitialize() {
      observer.searchStarts();
    }

    @Override
    public void onSolution() {
      solved = true;
      observer.solution(
          variable ->
              variable instanceof IntVar known && known.isInstantiated()
                  ? OptionalLong.of(known.getValue())
                  : OptionalLong.empty());
    }

    /** The state is TERMINATED after each solution too. */
    @Override
    public void afterClose() {
      if (!solved
          && solver.getSearchState() == SearchState.TERMINATED
          && !solver.isStopCriterionMet()) {
        observer.exhausted();
      }
      solved = false;
    }

    @Override
    public boolean isMet() {
      return observer.shouldStop();
    }
  }
}
