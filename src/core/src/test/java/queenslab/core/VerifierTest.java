package queenslab.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
  private static final Puzzle FOUR = Puzzle.of(4);

  @Test
  void acceptsASolution() {
    assertThat(Verifier.check(FOUR, Board.of(1, 3, 0, 2))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 3 0 1 | COLUMN | [(1,2), (4,2)]",
        "3 1 2 0 | RISING_DIAGONAL | [(1,4), (4,1)]",
        "0 1 2 3 | FALLING_DIAGONAL | [(1,1), (2,2)]",
        "1 3 0 4 | OFF_BOARD | [(4,5)]",
        "1 3 0 | SIZE | []"
      })
  void namesTheRuleAndTheSquares(String columns, Violation.Rule rule, String squares) {
    Board board = Board.of(Stream.of(columns.split(" ")).mapToInt(Integer::parseInt).toArray());
    Violation violation = Verifier.check(FOUR, board).orElseThrow();
    assertThat(violation.rule()).isEqualTo(rule);
    assertThat(violation.squares()).hasToString(squares);
  }

  @Test
  void checksTheGivens() {
    Board board = Board.of(1, 3, 0, 2);
    assertThat(Verifier.check(FOUR.withQueens(new Square(1, 0)), board).map(Violation::rule))
        .contains(Violation.Rule.PLACED_QUEEN);
    assertThat(Verifier.check(FOUR.withBlocked(new Square(0, 1)), board).map(Violation::rule))
        .contains(Violation.Rule.BLOCKED_SQUARE);
  }

  @Test
  void acceptsExactlyTheTenBoardsOfFiveAmongAllPlacements() {
    long valid =
        IntStream.range(0, 3125)
            .mapToObj(
                code -> Board.of(code % 5, code / 5 % 5, code / 25 % 5, code / 125 % 5, code / 625))
            .filter(board -> Verifier.check(Puzzle.of(5), board).isEmpty())
            .count();
    assertThat(valid).isEqualTo(10);
  }
}
