package queenslab.compare.contender;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;

/**
 * Turns a search's boards into the set that they stand for: each once, and up to symmetry with
 * their images.
 */
public record DistinctBoards(Task task, boolean upToSymmetry) {
  /** A search, as a contender runs one. */
  interface Source {
    Outcome search(Task task, Limits limits, Consumer<Board> consumer);
  }

  /** An invalid board stands only for itself. */
  public Stream<Board> standingFor(Board board) {
    return upToSymmetry && AnswerChecker.isSolution(task.puzzle(), board)
        ? AnswerChecker.images(board).stream()
        : Stream.of(board);
  }

  Outcome search(Limits limits, Consumer<Board> consumer, Source source) {
    Set<Board> seen = ConcurrentHashMap.newKeySet();
    BooleanSupplier full = () -> seen.size() >= limits.boards();
    Outcome outcome =
        source.search(
            Task.of(task.puzzle(), Goal.BOARDS),
            limits
                .withBoards(Long.MAX_VALUE)
                .withCancellation(() -> limits.isCancelled() || full.getAsBoolean()),
            found ->
                standingFor(found)
                    .filter(
                        board -> isWanted(task, board) && !full.getAsBoolean() && seen.add(board))
                    .forEach(consumer));
    StopReason reason = full.getAsBoolean() ? StopReason.BOARD_LIMIT : outcome.reason();
    return new Outcome(reason, seen.size(), outcome.counters(), outcome.build(), outcome.search());
  }

  /**
   * Of unique boards only the least image is wanted. An invalid board must still reach the checker.
   */
  static boolean isWanted(Task task, Board board) {
    return !(task.goal().wantsAll() && task.unique())
        || !AnswerChecker.isSolution(task.puzzle(), board)
        || AnswerChecker.leastImage(task.puzzle(), board).equals(board);
  }
}
