package queenslab.choco.internal;

import java.util.Arrays;
import java.util.Locale;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.variables.IntVar;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;

/** One Choco search: a model, plus the givens, symmetry breaking, branching and limits. */
final class ChocoRun {
  private final Job job;
  private final Model model;
  private final IntVar[] queen;

  ChocoRun(Job job) {
    this.job = job;
    Settings settings = job.settings();
    model = new Model("queens", librarySettings(settings));
    // The default allDifferent is randomised, and takes its seed when it is posted.
    model.setSeed(settings.number(Axis.SEED));
    queen = formulation(settings);
    postGivens();
    SymmetryBreaking.post(model, queen, job.symmetriesToBreak());
    if (!settings.has("stock")) {
      Branching.configure(model, queen, settings);
      if (job.userModel().isPresent()) {
        Branching.thenOnTheRest(model);
      }
    }
  }

  private static SettingsBuilder librarySettings(Settings settings) {
    SettingsBuilder library = SettingsBuilder.init();
    // Choco checks each solution again by default. Checking is the verifier's job, and is not
    // timed.
    return settings.has("stock")
        ? library
        : library.setLCG(settings.has("lcg")).setModelChecker(solver -> true).setWarnUser(false);
  }

  private IntVar[] formulation(Settings settings) {
    int n = job.size();
    String consistency =
        settings.has("stock")
            ? "DEFAULT"
            : settings.word(Axis.CONSISTENCY).toUpperCase(Locale.ROOT);
    if (job.userModel().isPresent()) {
      return job.userModel().get().build(IntVar[].class, model, n, consistency);
    }
    return switch (settings.word(Axis.FORMULATION)) {
      case "pairwise" -> PairwiseModel.build(model, n);
      case "mixed" -> MixedModel.build(model, n, consistency);
      case "dual" -> DualModel.build(model, n, consistency);
      case "boolean" -> BooleanModel.build(model, n);
      default -> AllDifferentModel.build(model, n, consistency);
    };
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
        exhausted = solver.getSearchState() == SearchState.TERMINATED;
        break;
      }
      Arrays.setAll(columns, row -> queen[row].getValue());
      job.found(columns);
    }
    job.add(Job.NODES, tree.nodes());
    job.add(Job.FAILURES, solver.getFailCount());
    if (job.settings().has("luby")) {
      job.add("restarts", solver.getRestartCount());
    }
    return exhausted;
  }
}
