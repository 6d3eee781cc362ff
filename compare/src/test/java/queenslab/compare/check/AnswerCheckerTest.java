package queenslab.compare.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Reference;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;

class AnswerCheckerTest {
  private static final Puzzle NAUCK = Puzzle.of(8).withQueens(new Square(4, 1), new Square(3, 3));

  private static AnswerChecker checker(Task task) {
    return new AnswerChecker(task, false, () -> false);
  }

  private static Outcome outcome(StopReason reason, long found) {
    return new Outcome(reason, found, Map.of(), Duration.ZERO, Duration.ZERO);
  }

  private static Optional<Reference> reference(Task task) {
    return checker(task).reference(CellResult.of(outcome(StopReason.COMPLETE, 0)));
  }

  /** The fault and the witness of a run that gave these boards, which are written as in "1302". */
  private static String judge(Task task, StopReason reason, String boards) {
    BoardCollector collector = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    List<String> all = boards.isEmpty() ? List.of() : List.of(boards.split(" "));
    all.forEach(
        digits -> collector.accept(Board.of(digits.chars().map(digit -> digit - '0').toArray())));
    CellResult answer = collector.result(outcome(reason, all.size()));
    AnswerChecker checker = checker(task);
    ExpectedAnswer expected = ExpectedAnswer.of(task, checker.reference(answer));
    return AnswerChecker.judge(answer, expected)
        .map(
            fault ->
                fault.words()
                    + "; "
                    + checker
                        .witness(
                            answer,
                            expected,
                            bucket -> Optional.of(collector.summary()),
                            bucket -> Optional.empty())
                        .description())
        .orElse("right");
  }

  @Test
  void theReferenceFindsThePublishedCounts() {
    for (int n = 1; n <= 10; n++) {
      for (boolean unique : List.of(false, true)) {
        assertThat(reference(new Task(Puzzle.of(n), Goal.COUNT, unique)).orElseThrow().count())
            .isEqualTo(PublishedCounts.of(n, unique).orElseThrow());
      }
    }
  }

  @Test
  void theReferenceReadsTheGivensItself() {
    assertThat(reference(Task.of(NAUCK, Goal.BOARDS)).orElseThrow().boards())
        .hasSize(2)
        .allMatch(board -> board.column(4) == 1 && board.column(3) == 3);
    for (Puzzle hopeless :
        List.of(
            NAUCK.withBlocked(new Square(3, 3)),
            NAUCK.withQueens(new Square(3, 6)),
            NAUCK.withQueens(new Square(7, 7)))) {
      assertThat(reference(Task.of(hopeless, Goal.BOARDS)).orElseThrow().count()).isZero();
    }
  }

  @Test
  void theReferenceFindsTheBestBoard() {
    Objective most =
        Objective.of(
            Objective.Direction.MAXIMIZE,
            new int[][] {{0, 1, 5, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}});
    assertThat(reference(Task.best(Puzzle.of(4), most)).orElseThrow().boards())
        .containsExactly(Board.of(2, 0, 3, 1));
  }

  @Test
  void aReferenceThatGivesUpSaysNothing() {
    assertThat(reference(Task.of(Puzzle.of(20).withBlocked(new Square(0, 0)), Goal.COUNT)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "COMPLETE | 1302 2031 | right",
        "TIME_LIMIT | 1302 | right",
        "COMPLETE | 1302 | it finds 1 board, but the published count says 2; Missing board: 3 1 4"
            + " 2",
        "COMPLETE | 1302 1302 | it finds the right number of boards, but not the same boards as the"
            + " backtracker; Repeated board: 2 4 1 3",
        "TIME_LIMIT | 1302 1302 | it gives the same board more than once; Repeated board: 2 4 1 3",
        "COMPLETE | 1302 1032 | it gives an invalid board: the queens on (1,2) and (2,1) share a"
            + " rising diagonal; Invalid board: 2 1 4 3"
      })
  void aSetOfBoardsGetsItsVerdictAndItsWitness(StopReason reason, String boards, String verdict) {
    assertThat(judge(Task.of(Puzzle.of(4), Goal.BOARDS), reason, boards)).isEqualTo(verdict);
  }

  @Test
  void anyImageStandsForAUniqueBoard() {
    Task task = new Task(Puzzle.of(6), Goal.BOARDS, true);
    assertThat(judge(task, StopReason.COMPLETE, "420531")).isEqualTo("right");
    assertThat(judge(task, StopReason.COMPLETE, "420531 135024"))
        .contains("Repeated board: 2 4 6 1 3 5");
  }

  @Test
  void aClaimThatThereIsNoBoardIsRefutedAtAnySize() {
    assertThat(judge(Task.of(NAUCK, Goal.FIRST), StopReason.COMPLETE, ""))
        .contains("the backtracker shows that there is", "Missing board");
    assertThat(judge(Task.of(Puzzle.of(5000), Goal.FIRST), StopReason.COMPLETE, ""))
        .contains("there are more");
    assertThat(judge(Task.of(Puzzle.of(3), Goal.FIRST), StopReason.COMPLETE, ""))
        .isEqualTo("right");
  }
}
