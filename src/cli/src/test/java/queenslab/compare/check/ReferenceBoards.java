package queenslab.compare.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import queenslab.core.Board;
import queenslab.core.Puzzle;

/** The reference's boards, for the tests of the engines, with which it shares no code. */
public final class ReferenceBoards {
  private static final Map<Puzzle, List<Board>> KNOWN = new ConcurrentHashMap<>();

  private ReferenceBoards() {}

  /** In ascending order. */
  public static List<Board> of(Puzzle puzzle) {
    return KNOWN.computeIfAbsent(puzzle, ReferenceBoards::search);
  }

  private static List<Board> search(Puzzle puzzle) {
    List<Board> boards = new ArrayList<>();
    assertThat(ReferenceBacktracker.search(puzzle, Long.MAX_VALUE, () -> false, boards::add))
        .isTrue();
    return List.copyOf(boards);
  }

  public static List<Board> unique(Puzzle puzzle) {
    return of(puzzle).stream()
        .filter(board -> AnswerChecker.leastImage(puzzle, board).equals(board))
        .toList();
  }
}
