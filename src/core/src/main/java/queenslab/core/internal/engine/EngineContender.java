package queenslab.core.internal.engine;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Resources;

/**
 * Runs an engine, and does the work that is the same for all: reducing the puzzle, choosing the
 * symmetries that may be broken, and keeping to the limits.
 *
 * @param userModel a model that takes the place of the engine's own formulations
 */
public record EngineContender(
    String name, Engine engine, Settings settings, @Nullable UserModel userModel)
    implements Contender {

  public EngineContender withModel(UserModel model) {
    return new EngineContender(name, engine, settings, model);
  }

  @Override
  public String expandedName() {
    return nameWith(settings);
  }

  /** The expanded name of what really runs on this task, with presets and fallbacks resolved. */
  public String resolvedName(Task task) {
    return nameWith(engine.resolve(settings, task.goal(), OpenSquares.reduced(task.puzzle())));
  }

  private String nameWith(Settings chosen) {
    return Stream.concat(Stream.of(engine.name()), chosen.words().stream()).collect(joining(":"));
  }

  /** The source files that show how this contender works, by file name. */
  public Map<String, String> sources() {
    Map<String, String> sources = new LinkedHashMap<>();
    engine
        .sources(settings)
        .forEach(file -> sources.put(file, Resources.read(engine.getClass(), file)));
    return sources;
  }

  /** Throws {@link UnsupportedException} unless the words suit the task, whatever its size. */
  public void requireSuited(Task task) {
    Optional<String> objection = engine.objection(settings, task);
    if (objection.isPresent()) {
      throw new UnsupportedException(name + " is refused: " + objection.get());
    }
  }

  /** Throws {@link UnsupportedException} unless this contender can do the task. */
  public void requireSupported(Task task) {
    resolve(task, OpenSquares.reduced(task.puzzle()));
  }

  private Settings resolve(Task task, OpenSquares squares) {
    requireSuited(task);
    Settings resolved = engine.resolve(settings, task.goal(), squares);
    int freeRows = Math.max(0, task.puzzle().size() - task.puzzle().queens().size());
    Optional<String> excess =
        engine
            .capacity(resolved, task.goal(), squares.isEmptyBoard())
            .exceededBy(squares.size(), freeRows);
    if (excess.isPresent()) {
      throw new UnsupportedException(
          name + " " + excess.get() + ". `queens list` gives each engine's limits.");
    }
    return resolved;
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    return run(task, limits, consumer, null);
  }

  /** Runs, and tells the listener of every step. */
  public Outcome run(
      Task task, Limits limits, Consumer<Board> consumer, @Nullable SearchListener listener) {
    OpenSquares squares = OpenSquares.reduced(task.puzzle());
    Settings resolved = resolve(task, squares);
    if (squares.contradiction().isPresent()) {
      return new Outcome(StopReason.COMPLETE, 0, Map.of(), Duration.ZERO, Duration.ZERO);
    }
    engine.load(resolved);
    List<Symmetry> broken = symmetriesToBreak(resolved, squares);
    Tally tally = new Tally(task, squares, broken, limits, consumer);
    Job job = new Job(tally, squares, resolved, broken, userModel, listener);
    return tally.time(() -> engine.search(job));
  }

  /** Breaking a symmetry that the givens don't have would lose boards. */
  private static List<Symmetry> symmetriesToBreak(Settings settings, OpenSquares squares) {
    List<Symmetry> wanted =
        switch (settings.word(Axis.SYMMETRY)) {
          case "mirror" -> List.of(Symmetry.MIRROR);
          case "lex" -> Symmetry.ALL;
          default -> List.of();
        };
    return wanted.stream()
        .filter(
            symmetry ->
                symmetry != Symmetry.IDENTITY
                    && squares.size() > 1
                    && squares.isUnchangedBy(symmetry))
        .toList();
  }
}
