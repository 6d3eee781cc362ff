package queenslab.ortools.cpsat.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.LibraryCalls;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.SharedWords.Branching;
import queenslab.core.internal.engine.SharedWords.SymmetryBreaking;
import queenslab.core.internal.text.Resources;
import queenslab.ortools.cpsat.model.Formulation;
import queenslab.ortools.cpsat.search.ValueOrder;
import queenslab.ortools.cpsat.search.VariableOrder;
import queenslab.ortools.internal.OrToolsEngine;

/** The words of OR-Tools' CP-SAT, and what they mean for a task. */
public final class CpSatEngine extends OrToolsEngine {
  /** The words that are off unless they are named. */
  enum Extra {
    /** Does less than CP-SAT does by default. */
    LEAN,
    /** Keeps fewer learnt clauses. */
    FORGETFUL,
    /** One solve for each square of the first free row. */
    SPLIT
  }

  private static final String NO_CONSISTENCY =
      "its presolve turns allDifferent into Booleans, so there is no consistency to choose";

  public CpSatEngine() {
    super("cpsat", "OR-Tools CP-SAT");
  }

  @Override
  public List<Axis> axes() {
    return List.of(
        Axis.of("formulation", Formulation.class),
        Axis.optional("variable order", VariableOrder.values()),
        Axis.optional("value order", ValueOrder.values()),
        Axis.BRANCHING,
        Axis.SYMMETRY,
        Axis.optional("splitting", Extra.SPLIT),
        Axis.optional("effort", Extra.LEAN),
        Axis.optional("clauses", Extra.FORGETFUL),
        Axis.PRESET,
        Axis.seed(1),
        Axis.THREADS);
  }

  @Override
  public Optional<LibraryCalls> calls() {
    return Optional.of(
        new LibraryCalls(
            "com/google/ortools/(?:sat|linearsolver)",
            "com.google.ortools.sat.CpModel",
            "(Cp|MP)Solver\\.solve",
            "",
            "MPSolver\\.delete",
            new CpSatReader()));
  }

  @Override
  public Map<String, String> missingWords() {
    return Map.ofEntries(
        Map.entry("fc", NO_CONSISTENCY),
        Map.entry("bc", NO_CONSISTENCY),
        Map.entry("ac", NO_CONSISTENCY),
        Map.entry(
            "dom-wdeg",
            "it has no such order. With no order named, its own search follows conflicts"),
        Map.entry(
            "anti-first-fail",
            "it measures a domain by its bounds, and would not find the largest"),
        Map.entry("luby", "it manages its own restarts"),
        Map.entry("lns", "it runs neighbourhood searches of its own once it has several threads"),
        Map.entry("lcg", "it always learns clauses"));
  }

  @Override
  public SearchPlan plan(Settings chosen, Task task) {
    Settings settings =
        withBothOrders(
            chosen.has(Preset.TUNED) ? tuned(chosen.without(Axis.PRESET), task) : chosen);
    Formulation listed = settings.get(Formulation.class);
    int threads = settings.number(Axis.THREADS);
    SharedWords.requireSuited(settings, task);
    // Several workers lose and repeat boards, and keep to no order. Then each thread gets a part.
    boolean inParts =
        settings.has(Extra.SPLIT)
            || (threads > 1 && (task.goal().wantsAll() || settings.isNamed(VariableOrder.class)));
    int workers = inParts ? 1 : threads;
    Predicate<SearchContext> search =
        context -> context.build(() -> new CpSatRun(context, settings, workers)).search();
    return new SearchPlan(
        settings,
        listed == Formulation.ALLDIFF ? Capacity.ofFreeRows(500) : Capacity.ofRows(200),
        List.of(Resources.sourceOf(listed.listing)),
        SearchPlan.Tree.OPAQUE,
        inParts ? context -> context.inParts(search) : search);
  }

  private static Settings tuned(Settings settings, Task task) {
    boolean tight = OpenSquares.reduced(task.puzzle()).isTight();
    if (tight && !task.goal().wantsAll() && !task.optimizes()) {
      return settings.with(Formulation.BOOLEAN, Extra.LEAN, Extra.FORGETFUL);
    }
    return task.goal().wantsAll() && !tight
        ? settings.with(Extra.LEAN, Extra.SPLIT, SymmetryBreaking.LEX, VariableOrder.FIRST_FAIL)
        : settings.with(Extra.LEAN);
  }

  /** Any word about branching implies a fixed search, which needs both orders. */
  private static Settings withBothOrders(Settings settings) {
    if (Stream.of(VariableOrder.class, ValueOrder.class, Branching.class)
        .noneMatch(settings::isNamed)) {
      return settings;
    }
    return settings.with(
        settings.find(VariableOrder.class).orElse(VariableOrder.FIRST_FAIL),
        settings.find(ValueOrder.class).orElse(ValueOrder.MIN));
  }
}
