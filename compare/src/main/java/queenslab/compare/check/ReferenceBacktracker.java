package queenslab.compare.check;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.UnsupportedException;

/** The untimed backtracker, which checks the contenders wherever it can finish quickly. */
public final class ReferenceBacktracker {
  /**
   * Enough for all the boards of n = 14. A failure limit gives up at the same point on any machine.
   */
  private static final long MOST_FAILURES = 10_000_000;

  private static final int LARGEST_SCANNED = 11;
  private static final Duration LONGEST = Duration.ofSeconds(10);

  private ReferenceBacktracker() {}

  /** The task's boards, unless finding them is too much work. */
  public static Optional<BoardSetSummary> survey(Task task, int bucket, BooleanSupplier cancelled) {
    int size = OpenSquares.reduced(task.puzzle()).size();
    // The bitmask version walks the same tree several times as fast.
    Contender backtracker =
        Contender.parse(
            size > LARGEST_SCANNED && size <= Long.SIZE ? "backtrack:bits" : "backtrack:scan");
    Task boards =
        task.goal().deliversBoards() ? task : new Task(task.puzzle(), Goal.BOARDS, task.unique());
    Limits limits =
        Limits.NONE
            .withFailures(size > Long.SIZE ? MOST_FAILURES / size / size + 1000 : MOST_FAILURES)
            .withTime(LONGEST)
            .withCancellation(cancelled);
    BoardCollector surveyor = new BoardCollector(boards, bucket);
    try {
      return backtracker.run(boards, limits, surveyor).isComplete()
          ? Optional.of(surveyor.finish())
          : Optional.empty();
    } catch (UnsupportedException tooLarge) {
      return Optional.empty();
    }
  }
}
