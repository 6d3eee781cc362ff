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

/** What --model does beyond giving a verdict, which SampleWorkTest has, and in other commands. */
class OwnWorkTest {
  private static final Path CASES = Path.of("src/test/resources/samples");
  private static final String BACKTRACKER =
      """
      class Solution {
        static List<List<String>> all = new ArrayList<>();
        public List<List<String>> solveNQueens(int n) { place(new int[n], 0); return all; }
        static void place(int[] at, int row) {
          int n = at.length;
          if (row == n) {
            all.add(IntStream.of(at).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).toList());
            return;
          }
          for (at[row] = 0; at[row] < n; at[row]++) {
            if (IntStream.range(0, row).noneMatch(r -> at[r] == at[row] || Math.abs(at[r] - at[row]) == row - r)) place(at, row + 1);
          }
        }
      }
      """;

  @TempDir private Path folder;

  private Compared compare(String options, Object model) {
    return Compared.of(options, model, folder);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aProgramThatFixesItsSizeIsJudgedThere() {
    assertThat(compare("-n 4", CASES.resolve("one-size/FromOne.java")).text())
        .startsWith("0 ")
        .contains("is written for n = 9", "where it has 352 boards");
  }

  @Test
  void aLoopOverSizesIsCheckedAtEachThatItReaches() {
    assertThat(compare("-n 7..9", CASES.resolve("right/SizeLoop.java")).column("status"))
        .containsExactly("complete", "complete", "unsupported");
  }

  @Test
  void aModelsOwnSearchIsKeptUnlessAWordReplacesIt() {
    Path file = CASES.resolve("right/OwnInputOrder.java");
    assertThat(compare("-n 8", file).column("failures")).containsExactly("324");
    Compared replaced = compare("-n 8", file + ":first-fail");
    assertThat(replaced.column("failures")).containsExactly("292");
    assertThat(replaced.text()).contains("not the model's own");
  }

  @Test
  void upToSymmetrySaysHowManyBoardsWereKeptAndHowManyTheyStandFor() throws IOException {
    Path mirror = CASES.resolve("WRONG/OwnMirror.java");
    assertThat(compare("-n 6", mirror).text()).contains("add :up-to-symmetry");
    assertThat(compare("-n 8", mirror + ":up-to-symmetry").text()).startsWith("0 ");
    Path corner =
        write("Corner.java", Files.readString(mirror).replace("\"<\", q[n - 1]", "\"=\", 0"));
    assertThat(compare("-n 7", corner + ":up-to-symmetry").text())
        .contains(
            "it keeps 4 boards, and they stand for 16 boards, but the published count says 40");
  }

  @ParameterizedTest
  @ValueSource(strings = {"least", "greatest"})
  void anyBoardMayStandForItsSet(String student) {
    Compared compared =
        compare(
            "-n 8 --unique", Path.of("src/test/resources/tasks/unique", student, "Queens.java"));
    assertThat(compared.text()).startsWith("0 ").doesNotContain("Only its model");
    assertThat(compared.column("solutions")).containsExactly("12");
  }

  @Test
  void aWrongContenderWinsNothing() {
    // It is right on n = 5, and there it fails less often than the backtracker.
    Run run =
        compare(
                "-n 4,5 choco:input-order:max backtrack:scan",
                CASES.resolve("WRONG/LuckyFirstBoard.java"))
            .run();
    assertThat(run.out().lines().filter(line -> line.contains("Lucky")))
        .noneMatch(line -> line.contains("*") || line.contains("fewest"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count 9 | one-size/FromOne.java | 0 | 352",
        "count 8 | one-size/FromOne.java | 2 | FromOne.java: it is written for n = 9",
        "count 8 --unique | right/SquaresSat.java:lex | 0 | 12",
        "count 8 --unique | WRONG/OwnMirror.java:up-to-symmetry | 0 | 12",
        "count 8 --queen b4 --queen d5 | right/SquaresSat.java | 0 | 2",
        "count 8 | ../models/Solution.java | 0 | 92",
        "count 8 | WRONG/LuckyFirstBoard.java | 1 | invalid board",
        "count 8 --with choco | ../models/Solution.java | 2 | either --with or --model",
        "count 5 | WRONG/printed-boards.java | 1 | what it prints is not",
        "count 5 | crashed/NativeCrash.java | 1 | this happened in its own run",
        "solve 4 --format columns | right/OwnInputOrder.java | 0 | 3 1 4 2",
        "solve 4 --all | WRONG/LuckyFirstBoard.java | 1 | share a falling diagonal",
        "solve 5 --all | WRONG/printed-boards.java | 1 | Missing board",
        "solve 4 | ../models/Solution.java | 2 | only counts",
        "trace 8 --all | right/OwnInputOrder.java | 0 | 324 failures, 92 boards",
        "trace 5 --all | WRONG/printed-boards.java:first-fail | 1 | what it prints is not",
        "trace 4 --all | WRONG/LuckyFirstBoard.java | 1 | 2 boards, 2 invalid boards",
        "trace 4 | ../models/Solution.java | 2 | cannot be traced"
      })
  void otherCommandsTakeAModel(String line, String file, int exit, String text) {
    Run run = Run.queens(line + " --model", CASES + "/" + file);
    assertThat(run.out() + run.err()).contains(text);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Q | Q | 0 | loaded afresh",
        "\"Q\" | \".\" | 1 | row 1 has no queen",
        "Math.abs | 1 * | 1 | diagonal",
        "\"Q\" | \"*\" | 2 | rows like"
      })
  void aLeetCodeAnswerNeedsNoImports(String from, String to, String result, String text)
      throws IOException {
    assertThat(compare("-n 4..6", write("A.java", BACKTRACKER.replace(from, to))).text())
        .startsWith(result)
        .contains(text);
  }

  @Test
  void aCompactFileWithNoSolverIsStartedToo() throws IOException {
    Path file =
        write(
            "Table.java",
            "void main() { IO.println(Map.of(\"4\", 2, \"5\", 10).get(IO.readln())); }");
    assertThat(compare("-n 4..5", file).column("solutions")).containsExactly("2", "10");
  }

  @Test
  void aFolderIsASetOfModelsWithNoMarks() throws IOException {
    write("mine/a/src/Grid.java", "class Grid { static int none() { return 0; } }");
    write("mine/a/src/Sudoku.java", "class Sudoku { public static void main(String[] a) { ? } }");
    write("mine/a/src/Answer.java", BACKTRACKER.replace("[n], 0", "[n], Grid.none()"));
    write("mine/Solution.java", BACKTRACKER.replace("Math.abs", ""));
    write("mine/notes.txt", "two models");
    Compared compared = compare("-n 4", folder.resolve("mine"));
    assertThat(compared.column("contender"))
        .map(name -> "" + Path.of(name).getFileName())
        .containsExactly("Solution.java", "a");
    assertThat(compared.text())
        .contains("Solution.java fails on n = 4")
        .doesNotContain("/a fails", "Marks");
  }

  @ParameterizedTest
  @CsvSource({"class.zip, class.zip", "moodle, moodle/A B_7_assignsubmission_file/Queens.java"})
  void aDownloadIsRefused(String model, String file) throws IOException {
    write(file, BACKTRACKER);
    assertThat(compare("-n 4", folder.resolve(model)).text())
        .startsWith("2 ")
        .contains("queens mark");
  }
}
