package queenslab.ortools.internal.classic;

import java.util.List;
import java.util.Optional;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SolverRules;
import queenslab.ortools.internal.NativeLibrary;

/** OR-Tools' classic constraint solver. */
public final class ClassicEngine implements Engine {
  private static final List<Axis> AXES =
      List.of(
          Axis.FORMULATION,
          Axis.CONSISTENCY.without("ac"),
          Axis.VARIABLE_ORDER.without("dom-wdeg"),
          Axis.VALUE_ORDER,
          Axis.SYMMETRY,
          Axis.RESTARTS,
          Axis.PRESET,
          Axis.SEED,
          Axis.THREADS);

  @Override
  public String name() {
    return "ortools-cp";
  }

  @Override
  public String summary() {
    return "OR-Tools' classic CP solver";
  }

  @Override
  public Optional<String> library() {
    return NativeLibrary.version();
  }

  @Override
  public void load(Settings settings) {
    NativeLibrary.load();
  }

  @Override
  public List<Axis> axes() {
    return AXES;
  }

  @Override
  public Optional<String> whyNot(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "ac" -> "its allDifferent goes no further than bounds consistency";
          case "dom-wdeg" -> "it keeps no constraint weights";
          case "lcg" -> "it does not learn clauses";
          default -> null;
        });
  }

  @Override
  public Optional<String> objection(Settings settings) {
    return SolverRules.objection(settings);
  }

  @Override
  public Optional<String> objection(Settings settings, Task task) {
    return SolverRules.objection(settings, task);
  }

  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return SolverRules.capacity(settings, 1000);
  }

  @Override
  public Settings resolve(Settings settings, Goal goal, OpenSquares squares) {
    Settings plain = settings.without(Axis.PRESET);
    if (!settings.has("tuned")) {
      return settings.has("stock") ? plain.with("bc", "input-order") : settings;
    }
    if (SolverRules.isTight(squares)) {
      return plain.with("dual");
    }
    return goal == Goal.FIRST ? plain.with("random", "luby") : plain.with("lex");
  }

  @Override
  public List<String> sources(Settings settings) {
    return SolverRules.listing(settings);
  }

  @Override
  public Optional<String> tree(Settings settings) {
    return SolverRules.tree(settings);
  }

  @Override
  public Optional<String> modelApi() {
    return Optional.of("com.google.ortools.constraintsolver.Solver");
  }

  @Override
  public boolean search(Job job) {
    return job.onThreads(ClassicRun::search);
  }
}
