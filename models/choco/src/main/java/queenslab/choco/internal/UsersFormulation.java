package queenslab.choco.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.search.loop.monitors.IMonitorRestart;
import org.chocosolver.solver.search.loop.move.MoveLNS;
import org.chocosolver.solver.search.restart.AbstractRestart;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import queenslab.choco.internal.ChocoWords.Extra;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.BadInputException;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Draft;
import queenslab.core.internal.engine.UserModel.ModelFeature;
import queenslab.core.internal.engine.UserModel.Request;

/** Adopts a user's Choco model for one run. */
final class UsersFormulation {

  private final UserModel user;
  private final Settings settings;
  private final boolean program;
  final IntVar[] queen;

  /** What the user made, before anything of ours was added. */
  final UserModel.Size posted;

  UsersFormulation(Settings settings, Model blank, int n, String consistency) {
    this.user = settings.user().orElseThrow();
    this.settings = settings;
    Draft draft = user.draft(blank, n, consistency);
    program = draft.program();
    UnsupportedException.refuseIf(
        program && settings.has(Extra.LCG),
        "'lcg' is a setting of the Model, and it makes its own");
    Model model = program ? new ChocoReader().model(draft.request().orElseThrow()) : blank;
    List<IntVar> variables = draft.variables(IntVar.class);
    if (variables.stream().anyMatch(variable -> !variable.getModel().equals(model))) {
      user.notice(ModelFeature.SECOND_MODEL);
    }
    String method = draft.request().map(Request::method).orElse("");
    if (model.getObjective() != null || method.matches(".*(Optimal|Pareto).*")) {
      user.notice(ModelFeature.OBJECTIVE);
    }
    posted = ChocoRun.sizeOf(model);
    noticeUnposted(model);
    if (draft.squares()
        && variables.get(0).getNbProps() + variables.get(0).getNbViews() == 0
        && variables.get(n * n - 1).getNbProps() > 0) {
      throw new BadInputException(
          "cannot tell the size of its board, because no constraint mentions its first square. Make"
              + " just the n × n Booleans that it uses.");
    }
    if (program) {
      fixLooseVariables(model, variables);
    }
    // Its monitors and its limits are not part of the model. They count in its own run.
    model.getSolver().unplugAllSearchMonitors();
    model.getSolver().removeAllStopCriteria();
    queen = IntStream.range(0, n).mapToObj(row -> queen(model, draft, row)).toArray(IntVar[]::new);
  }

  /** Choco keeps a list of them, and would print it among the answers. */
  private void noticeUnposted(Model model) {
    if (model.getHook("cinstances") instanceof Set<?> made) {
      for (Object one : List.copyOf(made)) {
        if (one instanceof Constraint constraint
            && constraint.getStatus() == Constraint.Status.FREE) {
          constraint.ignore();
          user.notice(ModelFeature.UNPOSTED);
        }
      }
    }
  }

  private static IntVar queen(Model model, Draft draft, int row) {
    if (!draft.squares()) {
      return model.offset((IntVar) draft.variables().get(row), -draft.firstColumn());
    }
    IntVar sum = model.intVar(0, Arrays.stream(draft.weights()).sum(), false);
    IntVar[] squares = draft.row(row, IntVar.class).toArray(IntVar[]::new);
    model.scalar(squares, draft.weights(), "=", sum).post();
    return model.offset(sum, -draft.n());
  }

  /** Leftover variables would only repeat each board, perhaps millions of times. */
  private void fixLooseVariables(Model model, List<IntVar> queens) {
    for (IntVar variable : model.retrieveIntVars(true)) {
      if (variable.getNbProps() + variable.getNbViews() == 0
          && (variable.getTypeAndKind() & Variable.VAR) != 0
          && !variable.isInstantiated()
          && !queens.contains(variable)) {
        model.arithm(variable, "=", variable.getLB()).post();
        user.notice(ModelFeature.LOOSE_VARIABLES);
      }
    }
  }

  /** Whether it comes with a search that is to run in place of ours. */
  boolean keepsSearch(Model model, SearchContext job) {
    Solver solver = model.getSolver();
    // Large neighbourhood search is restarts too, and by itself it never ends.
    if (job.wantsAll() && solver.getMove() instanceof MoveLNS neighbourhoods) {
      solver.setMove(neighbourhoods.getChildMoves().get(0));
      user.notice(ModelFeature.RESTARTS_DROPPED);
    }
    boolean own = solver.getSearch() != null;
    boolean named =
        settings.isNamed(VariableOrder.class)
            || settings.isNamed(ValueOrder.class)
            || settings.has(Axis.LUBY)
            || settings.has(Axis.LNS)
            || settings.hasAny(Extra.OPENING, Extra.LAST_CONFLICT, Extra.LDS)
            || settings.has(Preset.STOCK);
    if ((named || job.wantsAll()) && !solver.getRestarter().equals(AbstractRestart.NO_RESTART)) {
      solver.clearRestarter();
      user.notice(named ? ModelFeature.SEARCH_REPLACED : ModelFeature.RESTARTS_DROPPED);
    }
    if (own && named) {
      solver.getMove().removeStrategy();
      user.notice(ModelFeature.SEARCH_REPLACED);
    } else if (own) {
      completeSearch(model);
      if (job.wantsAll()) {
        refuseRestarts(solver);
      }
      user.notice(ModelFeature.OWN_SEARCH);
    } else if (settings.has(Preset.STOCK) || (program && !named)) {
      user.notice(ModelFeature.DEFAULT_SEARCH);
    }
    return !named && (own || program);
  }

  /** Some searches, such as the activity-based one, bring restarts of their own. */
  private void refuseRestarts(Solver solver) {
    solver.plugMonitor(
        new IMonitorRestart() {
          @Override
          public void beforeRestart() {
            user.notice(ModelFeature.RESTARTING_SEARCH);
          }
        });
  }

  /** Choco's makeCompleteStrategy would do this, but it also changes the search on the queens. */
  void completeSearch(Model model) {
    Solver solver = model.getSolver();
    solver.setSearch(solver.getSearch(), Search.inputOrderLBSearch(model.retrieveIntVars(true)));
    if (model.getNbSetVar() > 0) {
      solver.setSearch(solver.getSearch(), Search.setVarSearch(model.retrieveSetVars()));
    }
  }
}
