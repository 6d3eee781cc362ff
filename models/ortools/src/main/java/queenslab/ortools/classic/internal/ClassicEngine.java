package queenslab.ortools.classic.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.text.Resources;
import queenslab.ortools.classic.model.Consistency;
import queenslab.ortools.classic.model.Formulation;
import queenslab.ortools.classic.search.ValueOrder;
import queenslab.ortools.classic.search.VariableOrder;
import queenslab.ortools.internal.OrToolsEngine;

/** The words of OR-Tools' classic constraint solver, and what they mean for a task. */
public final class ClassicEngine extends OrToolsEngine {
  /** The solvers' ways to break symmetry, and one that only this solver has. */
  enum SymmetryBreaking {
    NO_SYM,
    MIRROR,
    LEX,
    SBDS
  }

  public ClassicEngine() {
    super("ortools-cp", "OR-Tools' classic CP solver");
  }

  @Override
  public List<Axis> axes() {
    return List.of(
        Axis.of("formulation", Formulation.class),
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.BRANCHING,
        Axis.of("symmetry", SymmetryBreaking.class),
        Axis.LUBY,
        Axis.LNS,
        Axis.PRESET,
        Axis.SEED,
        Axis.THREADS);
  }

  @Override
  public Optional<LibraryCalls> calls() {
    return Optional.of(
        new LibraryCalls(
            "com/google/ortools/constraintsolver",
            "com.google.ortools.constraintsolver.Solver",
            "Solver\\.(newSearch|solve|solveAndCommit)",
            "Constraint",
            "Solver\\.(endSearch|delete)",
            new ClassicReader()));
  }

  @Override
  public Map<String, String> missingWords() {
    return Map.of(
        "ac", "its allDifferent goes no further than bounds consistency",
        "dom-wdeg", "it keeps no constraint weights",
        "lcg", "it does not learn clauses");
  }

  @Override
  public SearchPlan plan(Settings chosen, Task task) {
    Settings settings = withoutPreset(chosen, task);
    Formulation listed = settings.get(Formulation.class);
    requireSuited(settings, task);
    return new SearchPlan(
        settings,
        capacity(onLines(settings) ? Formulation.BOOLEAN : listed, task),
        List.of(Resources.sourceOf(listed.listing)),
        new SearchPlan.Tree(
            SharedWords.treeName(chosen, task).filter(name -> !onLines(settings)), false),
        context -> context.onThreads(part -> ClassicRun.search(part, settings)));
  }

  private void requireSuited(Settings settings, Task task) {
    SharedWords.requireSuited(settings, task);
    boolean sbds = settings.has(SymmetryBreaking.SBDS);
    refuseIf(
        sbds && (settings.hasAny(ValueOrder.BISECT, Branching.SQUARES) || onLines(settings)),
        "'sbds' knows the image only of a decision that gives a row its column");
    refuseIf(
        sbds && (settings.has(Axis.LNS) || settings.number(Axis.THREADS) > 1),
        "'sbds' must see the whole search tree, which threads and 'lns' cut into parts");
    refuseIf(
        sbds && settings.user().isPresent(),
        "'sbds' must see every decision, and a model of your own may branch on other variables");
    refuseIf(
        onLines(settings) && settings.user().isPresent(),
        "that order adds a variable for each column, which would hide a model's fault in the"
            + " columns");
  }

  /** These orders bring a Boolean for each square, and prune by columns as well as by rows. */
  private static boolean onLines(Settings settings) {
    return settings.hasAny(VariableOrder.LINES, VariableOrder.MIDDLE_LINES);
  }

  /** The model is in native memory. The heap holds a Java object for each thing that is in it. */
  private static Capacity capacity(Formulation listed, Task task) {
    double size = EngineContender.squaresOf(task).size();
    return switch (listed) {
      case ALLDIFF -> Capacity.ofFreeRows(10_000);
      case DUAL -> Capacity.ofRows(2000);
      case PAIRWISE, MIXED, BOOLEAN -> Capacity.ofRows(2000).needingHeap(300 * size * size);
    };
  }

  private static Settings withoutPreset(Settings chosen, Task task) {
    Settings settings = chosen.without(Axis.PRESET);
    if (!chosen.has(Preset.TUNED)) {
      return chosen.has(Preset.STOCK)
          ? settings.with(Consistency.BC, VariableOrder.INPUT_ORDER)
          : settings;
    }
    if (task.optimizes()) {
      return Restarts.provesInTime(task)
          ? settings.with(SymmetryBreaking.LEX)
          : settings.with(ValueOrder.RANDOM).with(Restarts.tunedLns(task));
    }
    if (OpenSquares.reduced(task.puzzle()).isTight()) {
      return settings.with(VariableOrder.MIDDLE_LINES);
    }
    return task.goal().wantsAll()
        ? settings.with(SymmetryBreaking.LEX)
        : settings.with(ValueOrder.RANDOM).with(Axis.LUBY.word());
  }
}
