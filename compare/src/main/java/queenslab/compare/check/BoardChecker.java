package queenslab.compare.check;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Violation;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.Count;
import queenslab.formats.boards.WrittenBoard;
import queenslab.formats.export.BoardArt;

/** Judges a list of written boards, one by one: each board, any total, and what is missing. */
public final class BoardChecker {
  private final Task task;
  private final Consumer<Problem> problems;

  /** The line on which each valid board first stood. */
  private final Map<BoardHash, Long> seen = new HashMap<>();

  private long invalid;
  private long repeats;

  /** What is wrong on one line, drawn if the board is small. */
  public record Problem(long line, String message, List<String> drawing) {}

  /** For unique boards, a board's images repeat it. */
  public BoardChecker(Task task, Consumer<Problem> problems) {
    this.task = task;
    this.problems = problems;
  }

  public void check(WrittenBoard written) {
    Board board = written.board();
    Optional<Violation> violation = AnswerChecker.violation(task.puzzle(), board);
    if (violation.isPresent()) {
      invalid++;
      problems.accept(invalid(written, violation.get()));
      return;
    }
    Board least = task.unique() ? AnswerChecker.leastImage(task.puzzle(), board) : board;
    Long earlier = seen.putIfAbsent(BoardHash.of(least), written.line());
    if (earlier != null) {
      repeats++;
      String how = task.unique() ? ", up to rotation and reflection" : "";
      String message = "this board repeats the one on line " + earlier + how;
      problems.accept(new Problem(written.line(), message, List.of()));
    }
  }

  private Problem invalid(WrittenBoard written, Violation violation) {
    List<String> lines =
        violation.squares().stream()
            .map(square -> "" + written.lineOfRow(square.row()))
            .distinct()
            .toList();
    String where =
        written.rowLines().size() > 1 && !lines.isEmpty() && written.lineOfRow(1) != written.line()
            ? " (on line" + (lines.size() > 1 ? "s " : " ") + Text.list(lines, "and") + ")"
            : "";
    return new Problem(
        written.line(),
        written.defect().orElse(violation.message() + where),
        written.size() <= 20 && written.defect().isEmpty()
            ? BoardArt.rows(written.board(), task.puzzle(), violation.squares())
            : List.of());
  }

  /** Whether a total is at odds with the boards beside it. They may be examples of a right one. */
  public boolean contradicts(Count total) {
    long boards = valid() + invalid + repeats;
    // "12 distinct solutions" may speak of the unique boards, or of all.
    if (total.value() == boards || (total.kind() == Count.Kind.UNIQUE && isRight(total, true))) {
      return false;
    }
    return total.value() < boards || !(isRight(total, task.unique()) || isRight(total, false));
  }

  private boolean isRight(Count total, boolean unique) {
    Task counting = new Task(task.puzzle(), Goal.COUNT, unique);
    return new AnswerChecker(counting, true, () -> false).accepts(List.of(), total.value());
  }

  /** Has the reference backtracker name each board that has not been seen. */
  public Outcome findMissing(Limits limits, Consumer<Board> missing) {
    Puzzle puzzle = task.puzzle();
    if (!puzzle.hasGivens()
        && valid() == PublishedCounts.of(puzzle.size(), task.unique()).orElse(-1)) {
      return new Outcome(StopReason.COMPLETE, valid(), Map.of(), Duration.ZERO, Duration.ZERO);
    }
    if (puzzle.size() > AnswerChecker.LARGEST_TRIED) {
      throw new BadInputException(
          "--complete takes n up to " + Text.number(AnswerChecker.LARGEST_TRIED));
    }
    long start = System.nanoTime();
    long allowed = limits.time().map(Duration::toNanos).orElse(Long.MAX_VALUE);
    BooleanSupplier stopped = () -> limits.isCancelled() || System.nanoTime() - start > allowed;
    AtomicLong found = new AtomicLong();
    Predicate<Board> note =
        board -> {
          if (!task.unique() || AnswerChecker.leastImage(puzzle, board).equals(board)) {
            found.incrementAndGet();
            if (!seen.containsKey(BoardHash.of(board))) {
              missing.accept(board);
            }
          }
          return true;
        };
    StopReason reason =
        ReferenceBacktracker.search(puzzle, limits.failures(), stopped, note)
            ? StopReason.COMPLETE
            : limits.isCancelled()
                ? StopReason.CANCELLED
                : stopped.getAsBoolean() ? StopReason.TIME_LIMIT : StopReason.FAILURE_LIMIT;
    return new Outcome(reason, found.get(), Map.of(), Duration.ZERO, Duration.ZERO);
  }

  public long valid() {
    return seen.size();
  }

  public long invalid() {
    return invalid;
  }

  public long repeats() {
    return repeats;
  }
}
