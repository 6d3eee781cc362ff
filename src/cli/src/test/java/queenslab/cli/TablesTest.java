package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that shape a report reach it from the command line. */
class TablesTest {
  @TempDir private Path folder;

  @Test
  void compareSavesTheNamesAndResumesWithThem() {
    Path file = folder.resolve("named.json");
    Run.compare("backtrack -n 5 --name backtrack=Mine -o", file);
    assertThat(Run.compare("backtrack -n 5 --name backtrack=Mine --resume -o", file).exit())
        .isZero();
    assertThat(Run.queens("report", file).prose()).contains(" 5 Mine 10 ");
  }

  @Test
  void metricsAndTransposeShapeTheTable() {
    assertThat(
            Run.compare(
                    "propagate:fc,ac:input-order -n 8 --goal count --metric failures,nodes"
                        + " --transpose")
                .prose())
        .contains("n solutions failures nodes failures nodes 8 92 324 831 289* 761* ");
  }

  @Test
  void theFirstScreenFitsAndExplainsItself() {
    Path file = folder.resolve("plain.json");
    String out = Run.queens("compare -n 2..8 --runs 1 --budget 1ms --in-process -o", file).out();
    List<String> screen = out.replaceAll("(?m)^Warning: (.+\n)+", "").lines().toList();
    // Two lines are to spare for a warning.
    assertThat(screen).hasSizeLessThanOrEqualTo(28).allMatch(line -> line.length() <= 100);
    assertThat(String.join(" ", screen).replaceAll(" +", " "))
        .startsWith("Verdict: agree")
        .containsSubsequence(
            "contender n = 2 n = 3",
            "n = 8 solutions 0 0 2 10 4 40 92",
            "On n = 8, ",
            "cpsat: OR-Tools CP-SAT with 3 alldifferent constraints, ",
            " conflicts ortools-cp: OR-Tools' classic CP solver with 3 alldifferent constraints,"
                + " 292 failures",
            "A failure is",
            "conflicts instead of failures");
    assertThat(screen.get(screen.size() - 1)).startsWith("Try next: queens compare ");
    assertThat(Run.queens("report --format table", file).prose()).contains(" 8 backtrack 92 644 ");
  }

  @ParameterizedTest
  @CsvSource({
    "--name choco=A, The contenders are backtrack.",
    "--metric objective, --metric objective needs a comparison with --minimize"
  })
  void anOptionThatDoesNotFitIsRefused(String option, String message) {
    Run run = Run.compare("backtrack -n 4 " + option);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void runsSideBySideAreSavedWithTheirOwnLimits() {
    Path[] runs = {folder.resolve("a.json"), folder.resolve("b.json"), folder.resolve("both.json")};
    String line = "backtrack --goal first --file " + Needs.example("hard");
    Run.compare(line + " --time-limit 5ms -o", runs[0]);
    Run.compare(line + " --time-limit 10ms -o", runs[1]);
    assertThat(Run.queens("report", runs[0], runs[1], "-o", runs[2]).prose())
        .contains("(a) 5.00 ms 0 0 0 3 15.0 ms", "(b) 10.0 ms 0 0 0 3 30.0 ms")
        .isEqualTo(Run.queens("report", runs[2]).prose());
  }
}
