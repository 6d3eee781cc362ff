package queenslab.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueensAssertTest {
  /** Every board on which no two queens have a difference of rows and columns that is ruled out. */
  private static List<int[]> boards(int n, int[] placed, int... slopes) {
    if (placed.length == n) {
      return List.<int[]>of(placed);
    }
    List<int[]> found = new ArrayList<>();
    for (int column = 0; column < n; column++) {
      int[] more = Arrays.copyOf(placed, placed.length + 1);
      more[placed.length] = column;
      if (IntStream.range(0, placed.length)
          .noneMatch(
              row ->
                  IntStream.of(slopes)
                      .anyMatch(
                          slope ->
                              more[placed.length] - placed[row]
                                  == slope * (placed.length - row)))) {
        found.addAll(boards(n, more, slopes));
      }
    }
    return found;
  }

  private static List<int[]> right(int n) {
    return boards(n, new int[0], -1, 0, 1);
  }

  @Test
  void aFailureGivesTheSmallestSizeTheWitnessAndTheCause() {
    QueensAssert.assertAllBoards(1, 8, QueensAssertTest::right);
    assertThatThrownBy(() -> QueensAssert.assertAllBoards(1, 8, n -> boards(n, new int[0], -1, 0)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "For n = 2 the solver is wrong",
            "Invalid board: 1 2",
            "one diagonal direction is not constrained");
  }

  @Test
  void aBoardMayStandForItsImages() {
    IntFunction<List<int[]>> half =
        n -> right(n).stream().filter(board -> board[0] < board[n - 1]).toList();
    QueensAssert.assertUpToSymmetry(4, 8, half);
    assertThatThrownBy(() -> QueensAssert.assertAllBoards(4, 8, half))
        .hasMessageContainingAll("Missing board", "symmetry breaking loses boards");
    assertThatThrownBy(() -> QueensAssert.assertUpToSymmetry(4, 8, n -> right(n).subList(0, 1)))
        .hasMessageContaining(
            "n = 5 the solver is wrong: it keeps 1 board, and they stand for 8 boards");
  }

  @Test
  void aRangeWithNoSizeCannotPass() {
    assertThatThrownBy(() -> QueensAssert.assertAllBoards(8, 4, n -> List.of()))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
