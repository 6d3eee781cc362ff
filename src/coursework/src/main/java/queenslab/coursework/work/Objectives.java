package queenslab.coursework.work;

import java.util.function.Consumer;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Task;

/** What can be asked of a model that has an objective of its own. */
public final class Objectives {
  private Objectives() {}

  /** Refuses any task but one board, and gives the consumer for that. */
  public static Consumer<Board> onlyOneBoard(Task task, Consumer<Board> consumer) {
    if (task.optimizes()) {
      throw refusal("which would take the place of the one that was asked for");
    }
    if (task.goal().wantsAll()) {
      throw refusal("so the solver skips every board that is no better than the last");
    }
    return board -> {
      // The objective may be what completes the board, so an invalid one proves nothing.
      if (!AnswerChecker.isSolution(task.puzzle(), board)) {
        throw refusal("and the solution that came back is not a board");
      }
      consumer.accept(board);
    };
  }

  private static Trouble refusal(String consequence) {
    return new Trouble(Trouble.Kind.OBJECTIVE, "it has an objective, " + consequence);
  }
}
