package queenslab.coursework.java;

import java.util.List;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;

/** What a program's boards of one small size show. */
enum Trial {
  RIGHT,
  /** It cannot be tried at that size, or it gives just some boards of each orbit. */
  PARTIAL,
  WRONG;

  static Trial of(Puzzle puzzle, Goal goal, List<Board> boards) {
    if (boards.stream().filter(board -> AnswerChecker.isSolution(puzzle, board)).distinct().count()
        < Math.max(1, boards.size())) {
      return WRONG;
    }
    if (!goal.wantsAll()
        || boards.size() == PublishedCounts.of(puzzle.size(), false).orElseThrow()) {
      return RIGHT;
    }
    long orbits =
        boards.stream().map(board -> AnswerChecker.leastImage(puzzle, board)).distinct().count();
    return orbits == PublishedCounts.of(puzzle.size(), true).orElseThrow() ? PARTIAL : WRONG;
  }
}
