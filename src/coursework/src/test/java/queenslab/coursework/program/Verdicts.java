package queenslab.coursework.program;

import java.time.Duration;
import java.util.Map;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.results.CellResult;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.work.Trouble;

/** The verdict that an output leads to, with no process started. */
final class Verdicts {
  private Verdicts() {}

  /** "right", or else WRONG or a status, and why. */
  static String of(String text, int n, Goal goal) {
    return of(new FreeOutput(null, true), text, Task.of(Puzzle.of(n), goal));
  }

  static String of(Protocol protocol, String text, Task task) {
    try {
      Printed printed = protocol.read(text, task, n -> "");
      BoardCollector boards = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
      printed.boards().forEach(boards::add);
      CellResult answer =
          boards.result(
              new Outcome(
                  StopReason.COMPLETE, printed.total(), Map.of(), Duration.ZERO, Duration.ZERO));
      ExpectedAnswer expected =
          ExpectedAnswer.of(task, new AnswerChecker(task, false, () -> false).reference(answer));
      return AnswerChecker.judge(answer, expected)
          .map(finding -> "WRONG: " + finding.words())
          .orElse("right");
    } catch (Trouble e) {
      return e.status().name() + ": " + e.getMessage();
    }
  }
}
