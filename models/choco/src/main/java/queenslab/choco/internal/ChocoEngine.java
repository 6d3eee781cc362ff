package queenslab.choco.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SolverRules;
import queenslab.core.internal.text.Resources;

/** Choco Solver. */
public final class ChocoEngine implements Engine {
  private static final List<Axis> AXES =
      List.of(
          Axis.FORMULATION,
          Axis.CONSISTENCY,
          Axis.VARIABLE_ORDER,
          Axis.VALUE_ORDER.with("scarce"),
          Axis.SYMMETRY,
          Axis.RESTARTS,
          Axis.of("learning", "lcg").optional(),
          Axis.PRESET,
          Axis.SEED,
          Axis.THREADS);

  @Override
  public String name() {
    return "choco";
  }

  @Override
  public String summary() {
    return "Choco Solver";
  }

  @Override
  public Optional<String> library() {
    return Optional.of("Choco Solver " + Resources.version("org.choco-solver", "choco-solver"));
  }

  @Override
  public List<Axis> axes() {
    return AXES;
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
    // Learning gives every value of every row a literal, whether its queen is placed or not.
    return settings.has("lcg") ? Capacity.ofRows(200) : SolverRules.capacity(settings, 1000);
  }

  @Override
  public Settings resolve(Settings settings, Goal goal, OpenSquares squares) {
    if (!settings.has("tuned")) {
      return settings;
    }
    Settings plain = settings.without(Axis.PRESET);
    if (SolverRules.isTight(squares)) {
      return plain.with("dual");
    }
    return goal == Goal.FIRST ? plain.with("scarce", "luby") : plain.with("lex");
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
  public boolean traces(Settings settings) {
    // Restarts, backjumps and threads don't walk one tree.
    return Stream.of("luby", "lcg", "tuned").noneMatch(settings::has)
        && settings.number(Axis.THREADS) == 1;
  }

  @Override
  public Optional<String> modelApi() {
    return Optional.of("org.chocosolver.solver.Model");
  }

  @Override
  public boolean search(Job job) {
    return job.onThreads(part -> part.build(() -> new ChocoRun(part)).search());
  }
}
