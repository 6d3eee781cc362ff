package queenslab.coursework.work;

import static queenslab.compare.check.AnswerChecker.isSolution;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/**
 * Work that is given only n, for a puzzle with givens.
 *
 * @param sifted false if its own code must respect the givens. If true, it is a model that cannot
 *     be given them, so those of its solutions that do not fit them are left out.
 */
public record Untold(Work work, boolean sifted) implements Work {
  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    Puzzle empty = Puzzle.of(task.puzzle().size());
    if (!sifted) {
      return work.search(Task.of(empty, task.goal()), limits, consumer);
    }
    List<Board> boards = new ArrayList<>();
    Outcome all = work.search(Task.of(empty, Goal.BOARDS), limits, boards::add);
    Predicate<Board> fits = board -> !isSolution(empty, board) || isSolution(task.puzzle(), board);
    List<Board> fitting =
        boards.stream().filter(fits).limit(task.goal().wantsAll() ? Long.MAX_VALUE : 1).toList();
    fitting.forEach(consumer);
    return Work.ended(all, all.reason(), fitting.size());
  }

  @Override
  public Facts facts() {
    return work.facts();
  }
}
