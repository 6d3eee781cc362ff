package queenslab.coursework.program;

import java.util.List;
import java.util.Set;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** The verdict that an output leads to, with no process started. */
final class Verdicts {
  private Verdicts() {}

  /** "right", or else WRONG or a status, and why. */
  static String of(String text, int n, Goal goal) {
    Puzzle puzzle = Puzzle.of(n);
    try {
      ProgramOutput output = new ProgramOutput(text, new Task(puzzle, goal, false));
      if (output.size() != n && !output.boards().isEmpty()) {
        return "NOT_UNDERSTOOD: another size";
      }
      long found = output.found();
      long exist = PublishedCounts.of(n, false).orElseThrow();
      List<Board> boards = output.boards();
      boolean right =
          found == (goal.wantsAll() ? exist : Math.min(1, exist))
              && Set.copyOf(boards).size() == boards.size()
              && boards.stream().allMatch(board -> AnswerChecker.isSolution(puzzle, board));
      return right ? "right" : "WRONG: it finds " + found;
    } catch (NoVerdict e) {
      return e.status().name() + ": " + e.getMessage();
    } catch (ProgramFailure e) {
      return "WRONG: " + e.getMessage();
    }
  }
}
