package queenslab.compare.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.Cause;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;

/** Which causes a wrong set of boards of n = 5 gets. A board is written as in "02413". */
class DiagnosisTest {
  private static List<String> causes(Goal goal, Map<String, Long> counters, String boards) {
    Task task = Task.of(Puzzle.of(5), goal);
    BoardCollector collector = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    List<String> all = List.of(boards.split(" "));
    all.forEach(
        digits -> collector.add(Board.of(digits.chars().map(digit -> digit - '0').toArray())));
    CellResult answer =
        collector.result(
            new Outcome(StopReason.COMPLETE, all.size(), counters, Duration.ZERO, Duration.ZERO));
    Witness witness =
        new AnswerChecker(task, false, () -> false)
            .witness(
                answer,
                ExpectedAnswer.of(task, Optional.empty()),
                any -> Optional.of(collector.summary()),
                any -> Optional.empty());
    return Stream.concat(Stream.ofNullable(witness.cause()), witness.alsoFits().stream())
        .map(Cause::text)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"FIRST, 01234", "BOARDS, 01234", "BOARDS, 01234 02314 02413"})
  void aFewBadBoardsBlameNoRule(Goal goal, String boards) {
    assertThat(causes(goal, Map.of(), boards)).isEmpty();
  }

  @Test
  void oneBadBoardOfAModelDoes() {
    assertThat(causes(Goal.FIRST, Map.of("constraints", 2L), "01234").get(0))
        .startsWith("one diagonal direction is not fully constrained");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "02413 | it stops at the first board",
        "02413 14203 | unique boards are counted in place of all",
        "02413 03142 13024 14203 | never adds the mirror images back",
        "02413 03142 13024 14203 30241 31420 41302 42031 | first queen is in the middle column",
        "02413 03142 13024 14203 20314 24130 30241 31420 41302 42031 01234 | only partly"
            + " constrained"
      })
  void anEnumerationShowsItsCause(String boards, String cause) {
    assertThat(causes(Goal.BOARDS, Map.of(), boards)).anyMatch(text -> text.contains(cause));
  }
}
