package queenslab.core.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;

class OpenSquaresTest {
  @Test
  void explainsWhyAPuzzleHasNoSolution() {
    Puzzle two = Puzzle.of(2);
    assertThat(why(two.withQueens(new Square(0, 0), new Square(1, 1))))
        .contains("the placed queens on (1,1) and (2,2) attack each other");
    assertThat(why(two.withBlocked(new Square(1, 0), new Square(1, 1))))
        .contains("every square of row 2 is blocked");
    assertThat(why(two.withBlocked(new Square(0, 1), new Square(1, 1))))
        .contains("every square of column 2 is blocked");
    assertThat(why(two.withQueens(new Square(0, 0)).withBlocked(new Square(0, 0)))).isPresent();
    assertThat(why(two)).isEmpty();
  }

  @Test
  void keepsOnlyTheSymmetriesThatTheGivensHave() {
    OpenSquares corner = OpenSquares.of(Puzzle.of(6).withBlocked(new Square(0, 0)));
    assertThat(Symmetry.ALL.stream().filter(corner::isUnchangedBy))
        .containsExactly(Symmetry.IDENTITY, Symmetry.TRANSPOSE);
  }

  @Test
  void orbitsHaveOneTwoFourOrEightBoards() {
    assertThat(
            Stream.of(
                    Board.of(0),
                    Board.of(1, 3, 0, 2),
                    Board.of(1, 3, 5, 0, 2, 4),
                    Board.of(0, 2, 4, 1, 3))
                .map(board -> Symmetry.orbit(board, Symmetry.ALL).size()))
        .containsExactly(1, 2, 4, 8);
  }

  private static Optional<String> why(Puzzle puzzle) {
    return OpenSquares.of(puzzle).contradiction();
  }
}
