package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --minimize} and {@code --maximize} on the command line. */
class BestBoardTest {
  @TempDir private Path folder;

  @Test
  void solvePrintsTheBoardAndTellsOfItsProofApart() {
    Run run = Run.queens("solve 8 --minimize distance --format columns");
    assertThat(run.out()).hasLineCount(1);
    assertThat(run.err()).isEqualTo("Value 20 (minimize distance), bound 20, proved best.\n");
    assertThat(run.exit()).isZero();
  }

  @Test
  void aLimitKeepsTheBestBoard() {
    Run run = Run.queens("solve 20 --maximize steps --with choco --failure-limit 300");
    assertThat(Run.withInput(run.out(), "check -").out()).contains("1 valid");
    assertThat(run.err()).contains("not proved best. Stopped at the failure limit");
    assertThat(run.exit()).isEqualTo(3);
  }

  @Test
  void weightsGiveTheSizeAndSavedResultsKeepTheSeries() throws IOException {
    Path weights =
        Files.writeString(folder.resolve("w.csv"), "0;5;1;0\r\n1;0;0;5\r\n5;0;0;1\r\n0;1;5;0\r\n");
    assertThat(Run.queens("solve --format columns --maximize", weights).out())
        .isEqualTo("2 4 1 3\n");
    Path results = folder.resolve("r.json");
    Run run =
        Run.compare("backtrack choco mip --metric objective --minimize", weights, "-o", results);
    assertThat(run.prose())
        .contains("Verdict: agree", "Proved optima were compared with the backtracker's");
    assertThat(Run.queens("report --format csv", results).out().lines().toList().get(1))
        .startsWith(",4,backtrack,minimize weights,complete,1,")
        .contains(",4,4,2,");
    assertThat(
            Run.compare(
                    "backtrack choco mip --metric objective --resume --maximize",
                    weights,
                    "-o",
                    results)
                .err())
        .contains("the goal differs");
  }

  @Test
  void aModelThatLosesTheBestBoardIsRefutedByIt() throws IOException {

    Run lossy =
        Run.compare(
            "--metric objective --maximize",
            Files.writeString(folder.resolve("w.csv"), "0,0,9,0\n" + "0,0,0,0\n".repeat(3)),
            "--model",
            Needs.example("models/HalfTheBoard.java"));
    assertThat(lossy.prose())
        .contains(
            "it says that no board can beat", "the backtracker found one of value 9: 3 1 4 2");
    assertThat(lossy.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"choco", "cpsat", "ortools-cp"})
  void aUsersModelTakesAnObjective(String solver) throws IOException {
    Path model = Files.writeString(folder.resolve("Mine.java"), Run.queens("show " + solver).out());
    assertThat(Run.queens("solve 7 --maximize steps --model", model).err())
        .contains("Value 22", "proved best");
  }

  @Test
  void anOrderThatNeedsHolesIsRefusedOnBoundedDomains() throws IOException {
    String bounded = Run.queens("show choco:pairwise").out().replace("false", "true");
    Path model = Files.writeString(folder.resolve("Mine.java"), bounded);
    Run run = Run.queens("solve 6 --minimize steps --model", model + ":lines");
    assertThat(run.err()).contains("cannot have holes");
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void aCommandCannotBeToldTheObjective() {
    assertThat(
            Run.compare(
                    "backtrack -n 4 --minimize steps --metric objective --command", "echo 2 4 1 3")
                .prose())
        .contains("unsupported", "objective");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve 8 --minimize distance --all | one best board",
        "compare --minimize steps --goal count | one best board",
        "solve 8 --minimize distnace | Did you mean 'distance'?",
        "solve 8 --minimize steps --maximize steps | not both",
        "solve 8 --with choco:lns | needs --minimize or --maximize",
        "solve 8 --minimize steps --with choco:redundant | needs --minimize distance",
        "solve 8 --minimize steps --with min-conflicts | cannot follow an objective",
        "count 8 --with mip | cannot count",
        "solve 3 --minimize 1,2/3,4 | the weights are for n = 2",
        "solve --minimize 999999999,0/0,2 | would overflow"
      })
  void badRequestsGetOneClearMessage(String line, String message) throws IOException {
    String table = line.replaceFirst(".* ", "");
    Path weights = Files.writeString(folder.resolve("w.csv"), table.replace('/', '\n'));
    Run run = Run.queens(table.contains("/") ? line.replace(table, weights.toString()) : line);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.exit()).isEqualTo(2);
  }
}
