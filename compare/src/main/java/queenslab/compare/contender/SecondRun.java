package queenslab.compare.contender;

import java.util.Optional;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Status;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Task;

/** The answer of a contender's second run, where that is wrong, and its boards. */
public record SecondRun(CellResult answer, BoardSetSummary boards) {
  /** Makes the run, if there is one. The first answer must have been found right. */
  public static Optional<SecondRun> refuting(
      Contender contender, Task task, CellResult first, Limits limits) {
    if (!(contender instanceof SuppliedContender supplied) || !first.complete()) {
      return Optional.empty();
    }
    BoardCollector boards = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    try {
      return supplied
          .secondRun(task)
          .map(second -> boards.result(second.run(task, limits, boards)))
          .flatMap(second -> AnswerChecker.secondRun(task, first, second))
          .map(wrong -> new SecondRun(wrong, boards.summary()));
    } catch (Unanswered end) {
      if (end.status() == Status.UNSUPPORTED) {
        return Optional.empty();
      }
      throw end;
    }
  }
}
