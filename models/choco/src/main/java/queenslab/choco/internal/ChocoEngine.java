package queenslab.choco.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.choco.internal.ChocoWords.Extra;
import queenslab.choco.internal.ChocoWords.SymmetryBreaking;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.Formulation;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.text.Resources;

/** Choco Solver's words, and what they mean for a task. */
public final class ChocoEngine extends Engine {
  public ChocoEngine() {
    super("choco", "Choco Solver");
  }

  @Override
  public List<Axis> axes() {
    return List.of(
        Axis.of("formulation", Formulation.class),
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.optional("conflicts", Extra.LAST_CONFLICT),
        Axis.optional("exploration", Extra.LDS),
        Axis.BRANCHING,
        Axis.optional("start", Extra.OPENING, Extra.STREAMLINED),
        Axis.of("symmetry", SymmetryBreaking.class),
        Axis.optional("redundancy", Extra.REDUNDANT),
        Axis.LUBY,
        Axis.LNS,
        Axis.optional("learning", Extra.LCG),
        Axis.PRESET,
        Axis.SEED,
        Axis.THREADS);
  }

  @Override
  public Optional<String> library() {
    return Optional.of("Choco Solver " + Resources.version("org.choco-solver", "choco-solver"));
  }

  @Override
  public Optional<LibraryCalls> calls() {
    return Optional.of(
        new LibraryCalls(
            "org/chocosolver",
            "org.chocosolver.solver.Model",
            "solver/(Solver|ParallelPortfolio|search/IResolutionHelper)\\.(solve|(find|stream|each)\\w*(Solution|Front)\\w*)",
            "solver/constraints/Constraint|.*/C?ReExpression",
            "",
            new ChocoReader()));
  }

  @Override
  public SearchPlan plan(Settings chosen, Task task) {
    Settings settings =
        chosen.has(Preset.TUNED) ? ChocoWords.tuned(chosen.without(Axis.PRESET), task) : chosen;
    ChocoWords.requireSuited(settings, task);
    return new SearchPlan(
        settings,
        capacity(settings, task),
        List.of(Resources.sourceOf(settings.get(Formulation.class).listing)),
        chosen.has(Preset.TUNED) ? SearchPlan.Tree.OPAQUE : tree(settings, task),
        context ->
            context.onThreads(part -> part.build(() -> new ChocoRun(part, settings)).search()));
  }

  /** The heap for each square is a third more than was measured live at a first board. */
  private static Capacity capacity(Settings settings, Task task) {
    Formulation listed = settings.get(Formulation.class);
    double size = EngineContender.squaresOf(task).size();
    double model =
        switch (listed) {
          case ALLDIFF -> settings.has(Extra.OPENING) ? 3 : 33;
          case DUAL, GLOBAL -> 110;
          case PAIRWISE, MIXED -> 900;
          case TABLE -> 1000 + 100 * size;
          case BOOLEAN -> 1300;
        };
    int matching = settings.has(Consistency.AC) || settings.has(Preset.STOCK) ? 100 : 0;
    int learning = settings.has(Extra.LCG) ? 1600 : 0;
    int weighing = settings.hasAny(VariableOrder.PROMISE, VariableOrder.ACTIVITY) ? 24 : 0;
    double perSquare = model + matching + learning + weighing;
    // Under lcg, element makes arrays that span all from a row's least weight to its greatest.
    double spans = learning == 0 ? 0 : 12.0 * widestRow(task);
    if (listed == Formulation.TABLE || settings.has(VariableOrder.IMPACT)) {
      // Tables take n⁴ steps to build. Impact works out the size of the search space as a double.
      return Capacity.ofRows(100).needingHeap(size * size * perSquare + spans);
    }
    // Only with allDifferent alone does the row of a placed queen cost next to nothing.
    if (listed == Formulation.ALLDIFF && learning == 0) {
      double free = task.puzzle().size() - task.puzzle().queens().size();
      return Capacity.ofFreeRows(10_000).needingHeap(size * free * perSquare);
    }
    return Capacity.ofRows(2000).needingHeap(size * size * perSquare + spans);
  }

  private static long widestRow(Task task) {
    return Stream.ofNullable(task.objective())
        .flatMap(objective -> objective.weights().stream())
        .mapToLong(row -> (long) Collections.max(row) - Collections.min(row))
        .max()
        .orElse(0);
  }

  private static SearchPlan.Tree tree(Settings settings, Task task) {
    // Restarts, backjumps and threads don't walk one tree.
    if (ChocoWords.restart(settings)
        || task.optimizes()
        || settings.has(Branching.SQUARES)
        || settings.has(Extra.OPENING)
        || settings.has(Extra.LCG)
        || settings.number(Axis.THREADS) > 1) {
      return SearchPlan.Tree.OPAQUE;
    }
    // Other solvers lack these orders, or break their ties in another way.
    boolean portable =
        !settings.hasAny(
            VariableOrder.DOM_WDEG,
            ValueOrder.SCARCE,
            ValueOrder.DIAGONAL,
            VariableOrder.LINES,
            VariableOrder.PROMISE,
            VariableOrder.IMPACT,
            Extra.LAST_CONFLICT);
    return new SearchPlan.Tree(
        SharedWords.treeName(settings, task).filter(name -> portable),
        !settings.has(ValueOrder.BISECT));
  }
}
