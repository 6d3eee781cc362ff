package queenslab.choco.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.Formulation;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Objective;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.NamedEngine;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.engine.SharedWords.SymmetryBreaking;
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.text.Resources;

/** Choco Solver's words, and what they mean for a task. */
public final class ChocoEngine extends NamedEngine implements ModelHost {
  /** Begins the search with one decision that places most of the queens. */
  enum Start {
    OPENING
  }

  /** Adds a constraint that rules out no board, but bounds the objective. */
  enum Redundancy {
    REDUNDANT
  }

  /** Lazy clause generation: each failure is explained, and the explanation kept as a clause. */
  enum Learning {
    LCG
  }

  private final Function<Settings, ChocoFormulation> formulation;

  public ChocoEngine() {
    this(settings -> settings.get(Formulation.class)::build);
  }

  private ChocoEngine(Function<Settings, ChocoFormulation> formulation) {
    super(
        "choco",
        "Choco Solver",
        Axis.of("formulation", Formulation.class),
        Axis.of("consistency", Consistency.class),
        Axis.of("variable order", VariableOrder.class),
        Axis.of("value order", ValueOrder.class),
        Axis.BRANCHING,
        Axis.optional("start", Start.class),
        Axis.SYMMETRY,
        Axis.optional("redundancy", Redundancy.class),
        Axis.LUBY,
        Axis.LNS,
        Axis.optional("learning", Learning.class),
        Axis.PRESET,
        Axis.SEED,
        Axis.THREADS);
    this.formulation = formulation;
  }

  @Override
  public Optional<String> library() {
    return Optional.of("Choco Solver " + Resources.version("org.choco-solver", "choco-solver"));
  }

  @Override
  public String modelApi() {
    return "org.chocosolver.solver.Model";
  }

  @Override
  public LibraryCalls calls() {
    return UsersFormulation.CALLS;
  }

  @Override
  public Engine hosting(UserModel model) {
    return new ChocoEngine(settings -> new UsersFormulation(model, settings));
  }

  @Override
  public SearchPlan plan(Settings chosen, Task task) {
    Settings settings =
        chosen.has(Preset.TUNED) ? tuned(chosen.without(Axis.PRESET), task) : chosen;
    requireSuited(settings, task);
    return new SearchPlan(
        settings,
        capacity(settings, task),
        List.of(Resources.sourceOf(settings.get(Formulation.class).listing)),
        chosen.has(Preset.TUNED) ? SearchPlan.Tree.OPAQUE : tree(settings, task),
        context ->
            context.onThreads(
                part ->
                    part.build(() -> new ChocoRun(part, settings, formulation.apply(settings)))
                        .search()));
  }

  private static void requireSuited(Settings settings, Task task) {
    SharedWords.requireSuited(settings, task);
    refuseIf(
        settings.has(Branching.SQUARES) && settings.hasAny("scarce", "diagonal"),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    refuseIf(
        settings.has(Redundancy.REDUNDANT) && !minimizesDistance(task),
        "'redundant' bounds the distance from below, so it needs --minimize distance");
    refuseIf(
        settings.has(Start.OPENING) && (task.goal().wantsAll() || task.optimizes()),
        "an 'opening' is a guess at one board, so it is for the goal first only");
    refuseIf(
        settings.has(Start.OPENING) && settings.has(Learning.LCG),
        "'lcg' cannot learn from a decision that places many queens");
  }

  /** The heap for each square is a third more than was measured live at a first board. */
  private static Capacity capacity(Settings settings, Task task) {
    Formulation listed = settings.get(Formulation.class);
    int model =
        switch (listed) {
          case ALLDIFF -> settings.has(Start.OPENING) ? 3 : 33;
          case DUAL -> 110;
          case PAIRWISE, MIXED -> 900;
          case BOOLEAN -> 1300;
        };
    int matching = settings.has(Consistency.AC) || settings.has(Preset.STOCK) ? 100 : 0;
    int learning = settings.has(Learning.LCG) ? 1600 : 0;
    double size = EngineContender.squaresOf(task).size();
    // Only with allDifferent alone does the row of a placed queen cost next to nothing.
    if (listed == Formulation.ALLDIFF && learning == 0) {
      double free = task.puzzle().size() - task.puzzle().queens().size();
      return Capacity.ofFreeRows(10_000).needingHeap(size * free * (model + matching));
    }
    return Capacity.ofRows(2000).needingHeap(size * size * (model + matching + learning));
  }

  private static boolean minimizesDistance(Task task) {
    return Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE)
        .equals(task.objective());
  }

  private static Settings tuned(Settings settings, Task task) {
    if (task.optimizes()) {
      Settings guided =
          minimizesDistance(task)
              ? settings.with(Redundancy.REDUNDANT, ValueOrder.DIAGONAL)
              : settings.with(ValueOrder.RANDOM);
      return Restarts.provesInTime(task)
          ? guided.with(SymmetryBreaking.LEX)
          : guided.with(Restarts.tunedLns(task));
    }
    if (OpenSquares.reduced(task.puzzle()).isTight()) {
      return settings.with(Formulation.DUAL);
    }
    if (task.goal().wantsAll()) {
      return settings.with(SymmetryBreaking.LEX);
    }
    Settings restarting = settings.with(ValueOrder.SCARCE).with(Axis.LUBY.word());
    boolean large = task.puzzle().size() - task.puzzle().queens().size() > 1000;
    return large ? restarting.with(Start.OPENING) : restarting;
  }

  private static SearchPlan.Tree tree(Settings settings, Task task) {
    // Restarts, backjumps and threads don't walk one tree.
    if (settings.has(Axis.LUBY)
        || task.optimizes()
        || settings.has(Branching.SQUARES)
        || settings.has(Start.OPENING)
        || settings.has(Learning.LCG)
        || settings.number(Axis.THREADS) > 1) {
      return SearchPlan.Tree.OPAQUE;
    }
    // Other solvers lack these orders, or break their ties in another way.
    boolean portable = !settings.hasAny("dom-wdeg", "scarce", "diagonal");
    return new SearchPlan.Tree(
        SharedWords.treeName(settings, task).filter(name -> portable),
        !settings.has(ValueOrder.BISECT));
  }
}
