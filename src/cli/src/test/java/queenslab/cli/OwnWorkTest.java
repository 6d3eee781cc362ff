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

/** Each kind of file that --model takes, under each command, and a class of them. */
class OwnWorkTest {
  private static final Path CASES = Path.of("src/test/resources/models");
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

  private Marked mark(String options, Object model) {
    return Marked.of(options, model, folder);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aProgramThatFixesItsSizeIsJudgedThere() {
    Marked marked = mark("-n 4..8", CASES.resolve("FromOne.java"));
    assertThat(marked.mark()).startsWith("right | n = 9 |");
    assertThat(marked.run().exit()).isZero();
    assertThat(Run.queens("report", marked.results()).prose())
        .contains("is written for n = 9", "where it has 352 boards");
  }

  @Test
  void aValidFirstBoardDoesNotSaveAWrongModel() {
    Marked marked = mark("-n 4..8", CASES.resolve("LuckyFirstBoard.java"));
    assertThat(marked.mark()).startsWith("WRONG | n = 4..8 | n = 4 |").contains("Invalid board");
    assertThat(marked.column("solutions")).containsExactly("4", "10", "12", "48", "134");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SquaresSat.java", "Solution.java", "SolvesInside.java", "rows-and-columns.mzn"})
  void rightAtEverySize(String file) {
    if (file.endsWith(".mzn")) {
      Needs.program("minizinc");
    }
    Marked marked = mark("-n 4..8", CASES.resolve(file));
    assertThat(marked.mark()).startsWith("right | n = 4..8 |");
    assertThat(marked.run().exit()).isZero();
  }

  @Test
  void aModelsOwnSearchIsKeptUnlessAWordReplacesIt() {
    Marked own = mark("-n 8", CASES.resolve("OwnInputOrder.java"));
    assertThat(own.column("failures")).containsExactly("324");
    assertThat(own.marks().get(0)).containsEntry("search", "its own");
    Marked replaced = mark("-n 8", CASES.resolve("OwnInputOrder.java") + ":first-fail");
    assertThat(replaced.column("failures")).containsExactly("292");
    assertThat(replaced.mark()).contains("in place of its own");
  }

  @Test
  void aWrongContenderWinsNothing() {
    // It is right on n = 5, and there it fails less often than the backtracker.
    Run run =
        mark("-n 4,5 choco:input-order:max backtrack:scan", CASES.resolve("LuckyFirstBoard.java"))
            .run();
    assertThat(run.out().lines().filter(line -> line.contains("Lucky")))
        .noneMatch(line -> line.contains("*") || line.contains("fewest"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count 9 | FromOne.java | 0 | 352",
        "count 8 | FromOne.java | 2 | written for n = 9",
        "count 8 --unique | SquaresSat.java:lex | 0 | 12",
        "count 8 --queen b4 --queen d5 | SquaresSat.java | 0 | 2",
        "count 8 | Solution.java | 0 | 92",
        "count 8 | LuckyFirstBoard.java | 1 | 134",
        "count 8 --with choco | Solution.java | 2 | either --with or --model",
        "solve 4 --format columns | OwnInputOrder.java | 0 | 3 1 4 2",
        "solve 4 --all | LuckyFirstBoard.java | 1 | share a falling diagonal",
        "solve 4 | Solution.java | 2 | only counts",
        "trace 8 --all | OwnInputOrder.java | 0 | 324 failures, 92 boards",
        "trace 5 --all | LuckyFirstBoard.java | 0 | 10 boards",
        "trace 4 --all | LuckyFirstBoard.java | 1 | 2 boards, 2 invalid boards",
        "trace 4 | Solution.java | 2 | cannot be traced"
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
        "Q | Q | right | loaded afresh",
        "\"Q\" | \".\" | WRONG | row 1 has no queen",
        "Math.abs | 1 * | WRONG | diagonal",
        "\"Q\" | \"*\" | bad-input | rows like"
      })
  void aLeetCodeAnswerNeedsNoImports(String from, String to, String result, String text)
      throws IOException {
    assertThat(mark("-n 4..6", write("A.java", BACKTRACKER.replace(from, to))).mark())
        .startsWith(result)
        .contains(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Integer.parseInt(a[0]) | n = 4, 5",
        "new Scanner(System.in).nextInt() | n = 4, 5",
        "5 | n = 5"
      })
  void aMainWithNoSolverIsReadLikeACommand(String n, String sizes) throws IOException {
    String main =
        "import java.util.*; import java.util.stream.*; public class P { public static void"
            + " main(String[] a) { for (var b : new Solution().boards(%s))"
            + " System.out.println(String.join(\"\\n\", b) + \"\\n\"); } }";
    Path file = write("P.java", main.formatted(n) + BACKTRACKER.replace("solveNQueens", "boards"));
    assertThat(mark("-n 4..5", file).mark()).startsWith("right | " + sizes + " |");
  }

  @Test
  void aClassHasARowForEachStudent() throws IOException {
    write("class/a/src/Grid.java", "class Grid { static int none() { return 0; } }");
    write("class/a/src/Sudoku.java", "class Sudoku { public static void main(String[] a) { ? } }");
    write("class/a/src/Answer.java", BACKTRACKER.replace("[n], 0", "[n], Grid.none()"));
    write("class/b/Solution.java", BACKTRACKER.replace("Math.abs", ""));
    write("class/c/Solution.java", "class Solution {");
    write("class/d/notes.txt", "sorry");
    write("class/__MACOSX/a/._Answer.java", "");
    Marked marked = mark("-n 4..5", folder.resolve("class"));
    assertThat(marked.marks())
        .extracting(row -> Path.of(row.get("submission")).getFileName() + " " + row.get("result"))
        .containsExactly("a right", "b WRONG", "c bad-input", "d bad-input");
    assertThat(marked.marks().get(1).get("witness")).startsWith("Invalid board: ");
    assertThat(marked.marks().get(1).get("cause")).contains("diagonal");
    assertThat(marked.run().out()).containsOnlyOnce("reached end of file");
  }
}
