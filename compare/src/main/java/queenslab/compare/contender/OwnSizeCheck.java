package queenslab.compare.contender;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.check.ReferenceBacktracker;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Status;
import queenslab.compare.results.SubmissionNotes.OwnSize;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;

/** Judges work at the one size that it is written for, whatever sizes the comparison has. */
final class OwnSizeCheck {
  private static final int LARGEST_ENUMERATED = 12;
  private static final int BOARDS_OF_SHORT_SEARCH = 100;

  /** How long a short search goes on after its first board. */
  private static final Duration SHORT = Duration.ofSeconds(1);

  private OwnSizeCheck() {}

  static OwnSize of(Submission work, int n, Task asked, Limits limits) {
    Task task =
        new Task(Puzzle.of(n), asked.goal().wantsAll() ? Goal.BOARDS : Goal.FIRST, asked.unique());
    BoardCollector surveyor = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    AtomicLong firstBoardAt = new AtomicLong();
    Consumer<Board> check =
        board -> {
          firstBoardAt.compareAndSet(0, System.nanoTime());
          surveyor.accept(board);
        };
    Limits brief =
        limits
            .withBoards(BOARDS_OF_SHORT_SEARCH)
            .withCancellation(() -> limits.isCancelled() || isLongAgo(firstBoardAt.get()));
    Outcome outcome;
    try {
      outcome =
          n <= LARGEST_ENUMERATED
              ? work.run(task, limits, check)
              : work.shortSearch(task, brief, check);
    } catch (ProgramFailure e) {
      if (!e.isWrongAnswer()) {
        throw e;
      }
      return new OwnSize(n, 0, false, e.getMessage(), null);
    }
    return judge(task, outcome, surveyor.finish());
  }

  private static boolean isLongAgo(long nanoTime) {
    return nanoTime != 0 && System.nanoTime() - nanoTime > SHORT.toNanos();
  }

  private static OwnSize judge(Task task, Outcome outcome, BoardSetSummary survey) {
    int n = task.puzzle().size();
    // No count is published beyond n = 27, but every such size has a board.
    long exist = PublishedCounts.of(n, task.unique()).orElse(Long.MAX_VALUE);
    long expected = task.goal().wantsAll() ? exist : Math.min(1, exist);
    String fault = null;
    if (survey.invalid() != null) {
      fault = "it gives an invalid board: " + survey.invalid().violation().message();
    } else if (outcome.found() > expected || (outcome.isComplete() && outcome.found() < expected)) {
      fault =
          "it finds "
              + (outcome.isComplete() ? "" : "at least ")
              + Text.count(outcome.found(), "board")
              + (exist == Long.MAX_VALUE
                  ? ", but there are more"
                  : ", but the published count says " + Text.number(exist));
    } else if (survey.kept().stream().distinct().count() < survey.kept().size()) {
      fault = "it gives the same board more than once";
    }
    if (fault == null) {
      return new OwnSize(n, outcome.found(), outcome.isComplete(), null, null);
    }
    CellResult answer =
        new CellResult(
            outcome.isComplete() ? Status.COMPLETE : Status.GAVE_UP,
            outcome.found(),
            survey.count(),
            null,
            null,
            Map.of(),
            null,
            "",
            "",
            null,
            null);
    WitnessFinder.Source theirs =
        bucket ->
            Optional.of(survey)
                .filter(
                    seen ->
                        bucket == BoardSetSummary.EVERY_BUCKET && seen.count() == outcome.found())
                .filter(seen -> outcome.isComplete() || seen.invalid() != null);
    WitnessFinder.Source right =
        bucket ->
            n <= LARGEST_ENUMERATED
                ? ReferenceBacktracker.survey(task, bucket, () -> false)
                : Optional.empty();
    return new OwnSize(
        n,
        outcome.found(),
        outcome.isComplete(),
        fault,
        new WitnessFinder(task, -1, -1).find(answer, expected, theirs, right));
  }
}
