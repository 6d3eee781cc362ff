package queenslab.cli.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.report.document.MarkdownRenderer;
import queenslab.core.BadInputException;
import queenslab.coursework.assignment.Assignment;

class AssignmentFileTest {
  @TempDir private Path folder;

  /** A slash stands for a line's end. */
  private Assignment read(String text) throws IOException {
    return AssignmentFile.read(
        Files.writeString(folder.resolve("a.toml"), text.replace('/', '\n')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "n = 8/point = 2 | line 4: 'point' is not a key here. Did you mean 'points'?",
        "n = 4..8 | line 3: this is not TOML",
        "goal = 'first' | line 1: an exercise needs a 'name', and either 'n' or 'puzzles'",
        "n = '4-8' | line 3: 'n' takes a range with two dots",
        "n = 20 | line 3: 'n' has n = 20, which is too large or too hard",
        "puzzles = 'absent' | line 3: 'puzzles' cannot be used",
        "n = 8/puzzles = 'p' | line 3: 'n' cannot go with 'puzzles'",
        "n = 4/queens = ['h8'] | line 4: 'queens' cannot be used: square 'h8' is off the board",
        "n = 8/points = -1 | line 4: 'points' must be a number above 0",
        "n = 8/time-limit = 10 | line 4: 'time-limit' needs a time above zero with its unit",
        "n = 8/goal = ['first'] | line 4: 'goal' takes one value",
        "n = 8/file = 'q.txt' | line 4: 'file' must name a source file",
        "n = 8/require = ['alldifferent'] | line 4: 'require' is about a model, so it needs a"
            + " 'solver'",
        "n = 8/solver = 'choco'/require = ['alldiff'] | line 5: 'require' takes alldifferent,",
        "n = 8/solver = 'choco'/file = 'q.py' | line 4: 'solver' cannot be checked in q.py",
        "n = 8/solver = 'cpsat'/max-failures = 9 | line 5: 'max-failures' cannot be checked for"
            + " CP-SAT",
        "n = 8/symmetry = 'reduced'/queens = 'b4' | line 4: 'symmetry' needs the goal 'boards'",
        "n = 8/[[exercise]]/name = 'e'/n = 8 | line 5: 'name' is already the name of a column"
      })
  void whatCannotBeMarkedIsRefusedWithItsLine(String keys, String message) {
    assertThatThrownBy(() -> read("[[exercise]]/name = 'e'/" + keys))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aKeyAtTheTopIsTheDefault() throws IOException {
    Assignment assignment =
        read(
            "n = '4..6'/points = 2/[[exercise]]/name = 'a'/[[exercise]]/name = 'b'/n = [8,"
                + " 5]/points = 0.5");
    assertThat(assignment.exercises())
        .extracting(exercise -> exercise.cases().keySet() + " " + exercise.points())
        .containsExactly("[n = 4, n = 5, n = 6] 2.0", "[n = 5, n = 8] 0.5");
  }

  @Test
  void theSheetStatesEachRuleTheContractAndTheCommand() throws IOException {
    String sheet =
        MarkdownRenderer.render(
            read("[[exercise]]/name = 'e'/n = 4/points = 3/queens = 'b4'/solver = 'choco'/forbid ="
                    + " 'table'/max-failures = 7")
                .sheet("my lab.toml"));
    assertThat(sheet)
        .contains(
            "## e (3 points)",
            ". Q . .",
            "Write a model for Choco",
            "no constraint of the kind table",
            "at most 7 failures",
            "2 4 1 3",
            "--assignment 'my lab.toml'");
  }
}
