package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.coursework.marks.GraderFormats;

/** {@code mark --assignment} on whole classes. */
@Order(2)
class AssignmentTest {
  private static final Path TASKS = Path.of("src/test/resources/tasks");

  @TempDir private Path folder;

  private Marked mark(Object work, Object assignment, Object... more) {
    return Marked.of(
        "",
        work,
        folder,
        Stream.concat(Stream.of("--assignment", assignment), Stream.of(more)).toArray());
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({"modelling, 10 4 4 6", "symmetry, 10 7.5 0", "completion, 10 2 4"})
  void eachExampleSolutionGetsTheResultThatItIsFiledUnder(String name, String points) {
    Needs.program("python3");
    String example = Needs.example("assignments/" + name);
    Marked marked = mark(example + "/solutions", example + "/assignment.toml");
    assertThat(marked.columns("result")).isEqualTo(marked.columns("student"));
    assertThat(marked.columns("points")).containsExactlyInAnyOrder(points.split(" "));
  }

  @Test
  void onlyTheStudentWhoBreaksSymmetryAsAskedPasses() {
    assertThat(
            mark(TASKS.resolve("symmetry"), TASKS.resolve("symmetry.toml"))
                .columns("student", "result", "score", "kept", "problem", "witness"))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("as-asked right 1 2"),
            row ->
                assertThat(row)
                    .startsWith("no-solver rule-broken 0")
                    .contains("must be a model for Choco"),
            row ->
                assertThat(row)
                    .startsWith("no-symmetry rule-broken 0")
                    .contains("it keeps all 4 boards at n = 6"),
            row ->
                assertThat(row)
                    .startsWith("pairwise-no-symmetry rule-broken 0")
                    .contains("must use alldifferent", "must break symmetry"),
            row -> assertThat(row).startsWith("unsound WRONG").contains("Missing board"));
  }

  @Test
  void theQueenOnTheSheetMustBeInTheStudentsOwnCode() {
    assertThat(
            mark(TASKS.resolve("completion"), TASKS.resolve("completion.toml"))
                .columns("student", "result", "problem", "cause"))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("does-it right"),
            row ->
                assertThat(row)
                    .startsWith("ignores-it WRONG")
                    .contains("queen on (5,2) is missing", "are ignored"),
            row ->
                assertThat(row)
                    .startsWith("wrong-square WRONG")
                    .contains("queen on (5,2) is missing")
                    .doesNotContain("ignored"));
  }

  @Test
  void anyBoardMayBeTheOneOfItsSet() {
    assertThat(
            mark(TASKS.resolve("unique"), TASKS.resolve("unique.toml")).columns("result", "kept"))
        .containsExactly("right 12", "right 12");
  }

  @Test
  void theSheetsQueensMayLeaveNoBoardAtTheSizeOnWhichAModelIsFirstTried() throws IOException {
    write(
        "work/Queens.java",
        """
        import org.chocosolver.solver.*;
        import org.chocosolver.solver.variables.*;

        class Queens {
          public static void main(String[] arguments) {
            int n = Integer.parseInt(arguments[0]);
            Model model = new Model();
            IntVar[] column = model.intVarArray("column", n, 0, n - 1);
            IntVar[] row = model.intVarArray("row", n, 0, n - 1);
            model.inverseChanneling(column, row).post();
            model.arithm(column[0], "=", 8).post();
            for (int a = 0; a < n; a++) {
              for (int b = 0; b < a; b++) model.distance(column[a], column[b], "!=", a - b).post();
            }
            model.getSolver().solve();
            for (IntVar queen : column) System.out.print(queen.getValue() + " ");
          }
        }
        """);
    Path assignment =
        write(
            "a.toml",
            "[[exercise]]\nname = 'e'\nn = 9\ngoal = 'first'\nqueens = 'i9'\nsolver = 'choco'\n");
    assertThat(mark(folder.resolve("work"), assignment).columns("result", "problem"))
        .containsExactly("right");
    assertThat(Run.queens("assignment", assignment).prose())
        .contains("the first such variables", "from the top row down, or");
  }

  @Test
  void aModelGetsThePuzzlesGivensAndAProgramReadsThem() throws IOException {
    Needs.program("minizinc");
    String example = Needs.example("assignments/");
    write(
        "class/build/Q.java",
        Files.readString(Path.of(example, "modelling/solutions/right/Queens.java")));
    write("class/mzn/q.mzn", Files.readString(Path.of(Needs.example("programs/queens.mzn"))));
    write(
        "class/reads-only-n/Q.java",
        Files.readString(TASKS.resolve("symmetry/no-symmetry/Queens.java")));
    write("class/two/a.py", "print()");
    write("class/two/b.py", "print()");
    write("p/none.txt", "Q...\n....\n....\n....\n");
    write("p/one.txt", ".Q..\n....\n....\n....\n");
    Path assignment = write("a.toml", "[[exercise]]\nname = 'e'\npuzzles = 'p'\n");
    assertThat(mark(folder.resolve("class"), assignment).columns("result", "score"))
        .containsExactly("right 1", "right 1", "WRONG 0", "bad-input 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "max-constraints = 3 | right",
        "max-constraints = 2 | rule-broken it may have at most 2 constraints, and it has 3 at n ="
            + " 5",
        "forbid = 'alldifferent' | rule-broken it must not use alldifferent, and it does"
      })
  void miniZincIsMeasuredWithItsGlobalsWhole(String rule, String row) throws IOException {
    Needs.program("minizinc");
    Path assignment =
        write("a.toml", "[[exercise]]\nname = 'e'\nn = 5\nsolver = 'minizinc'\n" + rule);
    assertThat(mark(Needs.example("programs/queens.mzn"), assignment).columns("result", "problem"))
        .containsExactly(row);
  }

  @Test
  void aStudentsOwnFolderIsOneHandInAndEveryOutputShowsThePoints() throws IOException {
    Needs.program("python3");
    String example = Needs.example("assignments/completion");
    Marked marked =
        mark(
            example + "/solutions/bad-input",
            example + "/assignment.toml",
            "-o" + folder.resolve("m.xml"),
            "-o" + folder.resolve("m.html"),
            "-o" + folder.resolve("m.json"));
    assertThat(marked.columns("score", "points", "max_points", "placed", "complete"))
        .containsExactly("0.4 4 10 4 0");
    assertThat(marked.rows().get(0).keySet())
        .containsAll(GraderFormats.COLUMNS)
        .hasSize(GraderFormats.COLUMNS.size() + 2);
    assertThat(marked.run().prose())
        .contains(
            "4 of 10 points", "placed: right, 4 of 4 points", "no source file called complete.*");
    assertThat(Files.readString(folder.resolve("m.xml"))).contains("complete: 0 of 6 points");
    assertThat(Files.readString(folder.resolve("m.html"))).contains(">placed<", ">4 of 4<");
    assertThat(Files.readString(folder.resolve("m.json")))
        .contains("\"name\":\"complete, nauck.txt\",\"score\":0,\"max_score\":2");
  }

  @Test
  void anOptionThatTheAssignmentSettlesIsRefused() {
    Run run = Run.queens("mark . -n 5 --assignment", TASKS.resolve("unique.toml"));
    assertThat(run.err()).contains("-n cannot go with --assignment");
  }
}
