package queenslab.coursework.work;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;

/** Turns the boards that a search gives into those that they stand for. */
public final class BoardSets {
  private BoardSets() {}

  /** A search for one task. */
  public interface Search {
    Outcome run(Limits limits, Consumer<Board> consumer);
  }

  /**
   * Each board stands for its rotations and reflections, or for unique boards the least of those
   * does. A board that is invalid, or given twice, is handed on as it is for the checker to see.
   */
  static Outcome bySymmetry(
      Work work, Task task, Limits limits, long mostGiven, Consumer<Board> consumer) {
    Puzzle puzzle = task.puzzle();
    Set<Board> given = ConcurrentHashMap.newKeySet();
    Set<Board> covered = ConcurrentHashMap.newKeySet();
    Function<Board, Stream<Board>> standsFor =
        board -> {
          if (!AnswerChecker.isSolution(puzzle, board) || !given.add(board)) {
            return Stream.of(board);
          }
          List<Board> images =
              task.unique()
                  ? List.of(AnswerChecker.leastImage(puzzle, board))
                  : AnswerChecker.images(board);
          return images.stream().filter(covered::add);
        };
    Task all = Task.of(puzzle, Goal.BOARDS);
    Search search = (stop, each) -> work.search(all, stop.withBoards(mostGiven), each);
    Outcome outcome = mapped(search, standsFor, limits, consumer);
    Map<String, Long> counters = new HashMap<>(outcome.counters());
    if (!task.unique()) {
      counters.put(AnswerChecker.KEPT, (long) given.size());
    }
    return new Outcome(
        outcome.reason(), outcome.found(), counters, outcome.build(), outcome.search());
  }

  /** Each board is handed on just once. */
  public static Outcome distinct(Search search, Limits limits, Consumer<Board> consumer) {
    Set<Board> seen = ConcurrentHashMap.newKeySet();
    return mapped(search, board -> Stream.of(board).filter(seen::add), limits, consumer);
  }

  /** The limit on boards counts those that are handed on. */
  private static Outcome mapped(
      Search search,
      Function<Board, Stream<Board>> standsFor,
      Limits limits,
      Consumer<Board> consumer) {
    AtomicLong handed = new AtomicLong();
    BooleanSupplier full = () -> handed.get() >= limits.boards();
    BooleanSupplier stop = () -> limits.isCancelled() || full.getAsBoolean();
    Consumer<Board> counted = consumer.andThen(board -> handed.incrementAndGet());
    Outcome outcome =
        search.run(
            limits.withBoards(Long.MAX_VALUE).withCancellation(stop),
            found -> standsFor.apply(found).filter(any -> !full.getAsBoolean()).forEach(counted));
    if (handed.get() == 0 && outcome.found() > 0) {
      throw new Trouble(
          Trouble.Kind.UNSUPPORTED,
          "it gives only a count, and symmetry can be judged only on boards");
    }
    return Work.ended(
        outcome, full.getAsBoolean() ? StopReason.BOARD_LIMIT : outcome.reason(), handed.get());
  }
}
