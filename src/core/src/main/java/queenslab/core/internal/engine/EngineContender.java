package queenslab.core.internal.engine;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Resources;

/**
 * Runs an engine, and does the work that is the same for all: reducing the puzzle, choosing the
 * symmetries that may be broken, and keeping to the limits.
 */
public record EngineContender(String name, Engine engine, Settings settings) implements Contender {
  @Override
  public String expandedName() {
    return nameWith(settings);
  }

  /** The expanded name of what really runs on this task, with presets and fallbacks resolved. */
  public String resolvedName(Task task) {
    return nameWith(plan(task).settings());
  }

  private String nameWith(Settings chosen) {
    return Stream.concat(Stream.of(engine.name()), chosen.words().stream()).collect(joining(":"));
  }

  /** Throws {@link UnsupportedException} unless the words suit the task, whatever its size. */
  public SearchPlan plan(Task task) {
    try {
      return engine.plan(settings, task);
    } catch (UnsupportedException refusal) {
      throw new UnsupportedException(name + " is refused: " + refusal.getMessage());
    }
  }

  public boolean suits(Task task) {
    try {
      plan(task);
      return true;
    } catch (UnsupportedException refused) {
      return false;
    }
  }

  /** The plan for the least task that the words suit, for what holds whatever the task. */
  public SearchPlan anyPlan() {
    Task first = Task.of(Puzzle.of(1), Goal.FIRST);
    Objective distance = Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE);
    return plan(suits(first) ? first : Task.best(first.puzzle(), distance));
  }

  /** The source files that show how a plan works, by file name. */
  public Map<String, String> sources(SearchPlan plan) {
    Map<String, String> sources = new LinkedHashMap<>();
    for (String file : plan.sources()) {
      sources.put(file.replaceFirst(".*/", ""), Resources.read(engine.getClass(), file));
    }
    return sources;
  }

  /** Throws {@link UnsupportedException} unless this contender can do the task. */
  public void requireSupported(Task task) {
    fittingPlan(task, squaresOf(task));
  }

  /** An objective depends on where the queens stand on the whole board, so it is never cropped. */
  public static OpenSquares squaresOf(Task task) {
    return task.optimizes() ? OpenSquares.of(task.puzzle()) : OpenSquares.reduced(task.puzzle());
  }

  private SearchPlan fittingPlan(Task task, OpenSquares squares) {
    SearchPlan plan = plan(task);
    int freeRows = Math.max(0, task.puzzle().size() - task.puzzle().queens().size());
    plan.capacity().requireRoom(this, squares.size(), freeRows);
    return plan;
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    return run(task, limits, consumer, null);
  }

  /** Runs, and tells the listener of every step. */
  public Outcome run(
      Task task, Limits limits, Consumer<Board> consumer, @Nullable SearchListener listener) {
    OpenSquares squares = squaresOf(task);
    SearchPlan plan = fittingPlan(task, squares);
    if (squares.contradiction().isPresent()) {
      return new Outcome(StopReason.COMPLETE, 0, Map.of(), Duration.ZERO, Duration.ZERO);
    }
    engine.load(plan.settings());
    plan.capacity().requireHeap(name);
    List<Symmetry> broken = symmetriesToBreak(plan, task);
    SearchProgress progress = new SearchProgress(task, squares, broken, limits, consumer);
    int threads = plan.settings().number(Axis.THREADS);
    SearchContext context = new SearchContext(progress, squares, threads, listener);
    return progress.time(() -> plan.search().test(context));
  }

  /** Breaking a symmetry that the givens or the objective don't have would lose boards. */
  public static List<Symmetry> symmetriesToBreak(SearchPlan plan, Task task) {
    List<Symmetry> named = SharedWords.symmetries(plan.settings());
    if (named.isEmpty()) {
      return List.of();
    }
    OpenSquares squares = squaresOf(task);
    return named.stream()
        .filter(symmetry -> squares.size() > 1 && squares.isUnchangedBy(symmetry))
        .filter(symmetry -> task.objective() == null || symmetry.keeps(task.objective()))
        .toList();
  }
}
