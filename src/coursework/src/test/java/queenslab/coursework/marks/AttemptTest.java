package queenslab.coursework.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/** What made-up work gets where it reaches the time limit. */
class AttemptTest {
  private static final Duration LIMIT = Duration.ofSeconds(10);

  private static List<Result> results(Exercise exercise, Work work) {
    Attempt attempt =
        new Attempt(exercise, task -> new AnswerChecker(task, false, () -> false), Limits.NONE);
    return attempt.mark(work, null, null).checks().stream().map(Check::result).toList();
  }

  @Test
  void workThatNeverFinishesItsOwnSizeIsNotRightThere() {
    Work hangsAfterOneBoard =
        (task, limits, consumer) -> {
          if (task.puzzle().size() != 6) {
            throw Trouble.writtenFor(6);
          }
          consumer.accept(Board.of(1, 3, 5, 0, 2, 4));
          return Work.outcome(StopReason.TIME_LIMIT, 1, LIMIT);
        };
    assertThat(
            results(Exercise.firstLook(List.of(4), Goal.BOARDS, LIMIT, false), hangsAfterOneBoard))
        .containsExactly(Result.ONE_SIZE, Result.TIMEOUT);
  }

  @Test
  void aTimeoutCostsOnlyTheLargerSizes() {
    Work slow =
        (task, limits, consumer) ->
            Work.stopped(task.puzzle().size() == 8 ? StopReason.TIME_LIMIT : StopReason.COMPLETE);
    // A folder of puzzles comes in the order of its names, and not of their sizes.
    assertThat(results(Exercise.firstLook(List.of(8, 3, 9), Goal.BOARDS, LIMIT, false), slow))
        .containsExactly(Result.TIMEOUT, Result.RIGHT, Result.TIMEOUT);
  }
}
