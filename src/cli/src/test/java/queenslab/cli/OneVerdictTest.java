package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every command that takes a model gives it the same verdict, and shows the same board for it. */
class OneVerdictTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OneDiagonal | 4 | the queens on (1,1) and (2,2) share a falling diagonal | Invalid board:"
            + " 1 2 3 4",
        "HalfTheBoard | 6 | it finds 2 boards, but the published count says 4 | Missing board: 4 1"
            + " 5 2 6 3",
        "LosesTheMiddle | 5 | it finds 8 boards, but the published count says 10 | Missing board: 3"
            + " 1 4 2 5",
        "SpareVariable | 6 --queen 1,2 | it finds 2 boards, but the backtracker says 1 | Repeated"
            + " board: 2 4 6 1 3 5"
      })
  void aWrongModelIsWrongEverywhere(String name, String puzzle, String fault, String witness) {
    String model = Needs.example("models/" + name + ".java");
    for (String line :
        List.of(
            "compare --in-process --metric nodes -n",
            "compare --in-process --metric nodes --goal count -n",
            "count",
            "solve --all",
            "trace --all")) {
      Run run = Run.queens(line + " " + puzzle + " --model", model);
      assertThat(run.prose() + run.err()).as(line).contains(fault, witness);
      assertThat(run.exit()).as(line).isEqualTo(1);
      assertThat(run.out()).as(line).doesNotMatch("\\d+\n");
    }
    if (!puzzle.contains("--queen")) {
      assertThat(Marked.of("-n " + puzzle, model, folder).columns("result", "problem", "witness"))
          .singleElement()
          .asString()
          .startsWith("WRONG")
          .contains(fault, witness);
    }
  }

  @Test
  void theBoardsOfAModelGetTheSameVerdictFromCheck() {
    Run boards =
        Run.queens(
            "solve 6 --all --format columns --model", Needs.example("models/HalfTheBoard.java"));
    Run run = Run.withInput(boards.out(), "check - --complete");
    assertThat(run.out()).contains("missing: 4 1 5 2 6 3");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void solvePrintsNoBoardThatIsInvalidOrRepeated() {
    assertThat(
            Run.queens(
                    "solve 6 --queen 1,2 --all --format columns --model",
                    Needs.example("models/SpareVariable.java"))
                .out())
        .isEqualTo("2 4 6 1 3 5\n");
    Run run = Run.queens("solve 4 --model", Needs.example("models/OneDiagonal.java"));
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Invalid board: 1 2 3 4").doesNotContain("Exception");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void aTraceMarksAnInvalidBoardAndNamesThePair() {
    assertThat(Run.queens("trace 4 --model", Needs.example("models/OneDiagonal.java")).out())
        .contains(
            "invalid board: 1 2 3 4, in which the queens on (1,1) and (2,2)",
            "0 boards, 1 invalid board");
  }

  @Test
  void workThatNeverRanDoesNotPass() {
    Compared compared =
        Compared.of("-n 8 --queen b4", "src/test/resources/models/Solution.java", folder);
    assertThat(compared.text()).startsWith("3 ").contains("unsupported");
  }
}
