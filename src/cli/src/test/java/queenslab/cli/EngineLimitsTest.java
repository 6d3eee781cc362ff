package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static queenslab.cli.EngineContractTest.boards;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;

/** What every engine must do when it is stopped, and on large boards. */
class EngineLimitsTest {
  static Stream<String> exactEngines() {
    return Stream.of(
        "backtrack", "bitboard", "choco", "cpsat", "ortools-cp", "propagate", "textbook");
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void aSearchThatIsCutShortHasNoCount(String name) {
    Contender contender = Contender.parse(name);
    Task endless = Task.of(Puzzle.of(22), Goal.BOARDS);
    Map<StopReason, Limits> limits =
        Map.of(
            StopReason.TIME_LIMIT,
            Limits.NONE.withTime(Duration.ofMillis(50)),
            StopReason.FAILURE_LIMIT,
            Limits.NONE.withFailures(50),
            StopReason.BOARD_LIMIT,
            Limits.NONE.withBoards(2),
            StopReason.CANCELLED,
            Limits.NONE.withCancellation(() -> true));
    limits.forEach(
        (reason, limit) -> {
          Outcome outcome =
              contender.run(
                  reason == StopReason.BOARD_LIMIT ? Task.of(Puzzle.of(8), Goal.BOARDS) : endless,
                  limit,
                  board -> {});
          assertThat(outcome.reason()).isEqualTo(reason);
          assertThat(outcome.count()).isEmpty();
        });
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void aConsumersExceptionComesOutAndTheJvmSurvives(String name) {
    assertThatThrownBy(
            () ->
                Contender.parse(name)
                    .run(
                        Task.of(Puzzle.of(6), Goal.BOARDS),
                        Limits.NONE,
                        board -> {
                          throw new ArithmeticException("mine");
                        }))
        .hasMessage("mine");
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void completesLargeBoardsWithScatteredOrNeighbouringFreeRows(String name) {
    Board full = boards("construct", Task.of(Puzzle.of(300), Goal.FIRST)).get(0);
    for (IntPredicate free : List.<IntPredicate>of(row -> row % 37 == 5, row -> row == 7)) {
      Puzzle puzzle =
          new Puzzle(
              300,
              IntStream.range(0, 300)
                  .filter(free.negate())
                  .mapToObj(row -> new Square(row, full.column(row)))
                  .toList(),
              List.of());
      assertThat(boards(name, Task.of(puzzle, Goal.BOARDS)))
          .contains(full)
          .containsExactlyInAnyOrderElementsOf(boards("backtrack", Task.of(puzzle, Goal.BOARDS)));
    }
  }

  @Test
  void bitboardCountsAPuzzleWithALineTooLongToPack() {
    // Every row keeps its own square of one board, and the first row and two columns stay wide
    // open.
    Board full = boards("construct", Task.of(Puzzle.of(70), Goal.FIRST)).get(0);
    Puzzle puzzle =
        new Puzzle(
            70,
            List.of(),
            IntStream.range(70, 4900)
                .mapToObj(i -> new Square(i / 70, i % 70))
                .filter(
                    square ->
                        square.column() != full.column(square.row())
                            && square.column() > 4
                            && square.row() % 9 != 0)
                .toList());
    Task task = Task.of(puzzle, Goal.BOARDS);
    assertThat(boards("bitboard", task))
        .contains(full)
        .containsExactlyInAnyOrderElementsOf(boards("choco:dual", task));
  }

  @ParameterizedTest
  @ValueSource(strings = {"construct", "min-conflicts", "anneal"})
  void findsOneValidBoardOfEverySize(String name) {
    IntStream.concat(
            IntStream.rangeClosed(4, 200), IntStream.of(1, name.equals("anneal") ? 500 : 100_001))
        .mapToObj(Puzzle::of)
        .forEach(
            puzzle ->
                assertThat(Verifier.check(puzzle, boards(name, Task.of(puzzle, Goal.FIRST)).get(0)))
                    .isEmpty());
  }
}
