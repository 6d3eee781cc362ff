package queenslab.handwritten.internal.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;

/** Puzzles with enough lines for their squares to be weighed, and many lines of two squares. */
class PackedSearchTest {
  @ParameterizedTest
  @CsvSource({"13, 0.6", "16, 0.45", "18, 0.36"})
  void everyBoardIsFoundOnce(int n, double open) {
    Random random = new Random(n);
    long boards = 0;
    for (int puzzle = 0; puzzle < 10; puzzle++) {
      List<Square> blocked =
          IntStream.range(0, n * n)
              .filter(square -> random.nextDouble() > open)
              .mapToObj(square -> new Square(square / n, square % n))
              .toList();
      Task task = Task.of(new Puzzle(n, List.of(), blocked), Goal.COUNT);
      long count = Contender.parse("bitboard").run(task).count().orElseThrow();
      assertThat(Contender.parse("backtrack:bits").run(task).count()).hasValue(count);
      boards += count;
    }
    assertThat(boards).isPositive();
  }
}
