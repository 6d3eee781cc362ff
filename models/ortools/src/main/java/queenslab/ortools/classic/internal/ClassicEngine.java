package queenslab.ortools.classic.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.text.Resources;
import queenslab.ortools.classic.model.Consistency;
import queenslab.ortools.classic.model.Formulation;
import queenslab.ortools.classic.model.SymmetryBreaking;
import queenslab.ortools.classic.search.ValueOrder;
import queenslab.ortools.classic.search.VariableOrder;
import queenslab.ortools.internal.OrToolsEngine;

/** The words of OR-Tools' classic constraint solver, and what they mean for a task. */
public final class ClassicEngine implements OrToolsEngine, ModelHost {
  private final Function<Settings, ClassicFormulation> formulation;

  public ClassicEngine() {
    this(settings -> settings.get(Formulation.class)::build);
  }

  private ClassicEngine(Function<Settings, ClassicFormulation> formulation) {
    this.formulation = formulation;
  }

  @Override
  public String name() {
    return "ortools-cp";
  }

  @Override
  public String summary() {
    return "OR-Tools' classic CP solver";
  }

  @Override
  public String modelApi() {
    return "com.google.ortools.constraintsolver.Solver";
  }

  @Override
  public LibraryCalls calls() {
    return UsersFormulation.CALLS;
  }

  @Override
  public Engine hosting(UserModel model) {
    return new ClassicEngine(settings -> new UsersFormulation(model, settings));
  }

  @Override
  public List<Axis> axes() {
    return List.of(
        Axis.of("formulation", Formulation.class),
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.optional("branching", Branching.class),
        Axis.of("symmetry", SymmetryBreaking.class),
        Axis.LUBY,
        Axis.LNS,
        Axis.PRESET,
        Axis.SEED,
        Axis.THREADS);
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
    Settings settings =
        chosen
            .find(Preset.class)
            .map(preset -> resolve(preset, chosen.without(Axis.PRESET), task))
            .orElse(chosen);
    Formulation listed = settings.get(Formulation.class);
    refuseIf(
        !listed.hasAllDifferent() && !settings.has(Consistency.FC),
        "the %s model has no allDifferent for '%s' to strengthen",
        listed,
        settings.get(Consistency.class));
    refuseIf(
        settings.has(Branching.SQUARES) && listed != Formulation.BOOLEAN,
        "only the boolean model has a variable for each square, so 'squares' needs it");
    refuseIf(
        settings.has(Branching.SQUARES)
            && (settings.has(VariableOrder.MIDDLE_OUT) || settings.has(ValueOrder.MIDDLE)),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    Restarts.requireSuited(settings, task);
    return new SearchPlan(
        settings,
        capacity(listed, task),
        List.of(Resources.sourceOf(listed.listing)),
        task.optimizes() ? SearchPlan.Tree.OPAQUE : tree(chosen),
        Symmetry.numbered(settings.get(SymmetryBreaking.class).symmetries()),
        job ->
            job.onThreads(part -> ClassicRun.search(part, settings, formulation.apply(settings))));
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

  private static Settings resolve(Preset preset, Settings settings, Task task) {
    return switch (preset) {
      case STOCK -> settings.with(Consistency.BC, VariableOrder.INPUT_ORDER);
      case TUNED -> tuned(settings, task);
    };
  }

  private static Settings tuned(Settings settings, Task task) {
    if (task.optimizes()) {
      return Restarts.provesInTime(task)
          ? settings.with(SymmetryBreaking.LEX)
          : settings.with(ValueOrder.RANDOM).with(Restarts.tunedLns(task));
    }
    if (OpenSquares.reduced(task.puzzle()).isTight()) {
      return settings.with(Formulation.DUAL);
    }
    return task.goal().wantsAll()
        ? settings.with(SymmetryBreaking.LEX)
        : settings.with(ValueOrder.RANDOM).with(Axis.LUBY.word());
  }

  private static SearchPlan.Tree tree(Settings settings) {
    if (settings.isNamed(Axis.PRESET)
        || settings.has(ValueOrder.RANDOM)
        || settings.has(VariableOrder.RANDOM_ROW)
        || settings.has(Branching.SQUARES)
        || !settings.has(SymmetryBreaking.NO_SYM)
        || settings.has(Axis.LUBY)
        || settings.number(Axis.THREADS) > 1) {
      return SearchPlan.Tree.OPAQUE;
    }
    Formulation listed = settings.get(Formulation.class);
    String name =
        SearchPlan.Tree.named(
            settings.has(Consistency.FC) ? listed.underForwardChecking() : listed,
            settings.get(Consistency.class),
            settings.get(VariableOrder.class),
            settings.get(ValueOrder.class));
    return new SearchPlan.Tree(Optional.of(name), false);
  }
}
