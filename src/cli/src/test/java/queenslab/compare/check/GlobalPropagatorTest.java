package queenslab.compare.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;

/** Choco's {@code global} keeps 64 columns to a word, so its faults would show at a word's edge. */
class GlobalPropagatorTest {
  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65, 129})
  void findsTheReferencesBoardsWithTheFailuresOfTheDualModel(int n) {
    long failures = 0;
    for (int seed = 0; seed < 3; seed++) {
      Task task = Task.of(puzzle(n, seed), Goal.BOARDS);
      List<Board> expected = ReferenceBoards.of(task.puzzle());
      List<Board> found = new ArrayList<>();
      Outcome global = Contender.parse("choco:global").run(task, Limits.NONE, found::add);
      assertThat(found).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
      long dual = Contender.parse("choco:dual").run(task).counters().get("failures");
      assertThat(global.counters()).containsEntry("failures", dual);
      failures += dual;
    }
    assertThat(failures).isPositive();
  }

  /**
   * A random board, whose last rows are left open. Each other row keeps just its own square, which
   * spares the reference, and leaves all of the attacks to the propagator.
   */
  private static Puzzle puzzle(int n, int seed) {
    List<Board> boards = new ArrayList<>();
    Contender.parse("min-conflicts:seed=" + seed)
        .run(Task.of(Puzzle.of(n), Goal.FIRST), Limits.NONE, boards::add);
    List<Square> blocked =
        IntStream.range(0, (n - 12) * n)
            .mapToObj(i -> new Square(i / n, i % n))
            .filter(square -> square.column() != boards.get(0).column(square.row()))
            .toList();
    return new Puzzle(n, List.of(), blocked);
  }
}
