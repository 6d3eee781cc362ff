package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.cli.SolverProgramsTest.Variant;

/** A solver's program is judged twice: by its model, and by what it does when it is left to run. */
class OwnRunTest {
  private static final Path CASES = Path.of("src/test/resources/models");
  private static final String CHOCO = SolverProgramsTest.CHOCO;
  private static final String CPSAT = SolverProgramsTest.CPSAT;
  private static final String CLASSIC = SolverProgramsTest.CLASSIC;
  private static final String RIGHT = "right | n = 4..6 |";
  private static final String LOOP = "while \\(solver.solve\\(\\)\\)";
  private static final String SEARCH = "solver.setSearch.*";
  private static final String END = "(?s)  }\\s*}\\s*$";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "DroppedMonitor.java # 1 # WRONG | n = 4..6 | n = 5 | its model is right, but its own run"
            + " is not: it finds 5 boards # Missing board",
        "MiscountsItself.java # 1 # WRONG | n = 4..6 | n = 5 | its model is right, but the count"
            + " that it prints is not # says 2",
        "ExitsEarly.java # 2 # bad-input # it never asks for a solution",
        "StaleStatic.java # 0 # right | n = 4..6 # a second call gives a wrong answer",
        "UnsearchedHelper.java # 0 # right | n = 4..6 # its own",
        "MipModel.java # 0 # right | n = 4..6 # CP-SAT searched its model",
        "SizeLoop.java # 0 # right | n = 4..6 # several sizes",
        "MethodReference.java # 0 # right | n = 4..6 # the solver's default",
        "OwnMirror.java # 1 # WRONG | n = 4..6 | n = 4 # add :up-to-symmetry",
        "OwnMirror.java:up-to-symmetry # 0 # right | n = 4..6 # the solver's default",
        "LuckyFirstBoard.java:up-to-symmetry # 1 # WRONG # Invalid board"
      })
  void eachCaseGetsItsVerdict(String file, int exit, String mark, String detail) {
    Marked marked = Marked.of("-n 4..6", CASES + "/" + file, folder);
    assertThat(marked.mark()).startsWith(mark).contains(detail);
    assertThat(marked.run().exit()).isEqualTo(exit);
  }

  static Stream<Variant> variants() {
    return Stream.of(
        new Variant(
            "wanted more input",
            CHOCO,
            END,
            "var in = new java.util.Scanner(System.in); in.next(); in.next(); } }"),
        new Variant("exited with status 3", CHOCO, END, "System.exit(3); } }"),
        new Variant(
            "left a thread running",
            CHOCO,
            END,
            "new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos((long)"
                + " 1e10)).start(); Thread.onSpinWait(); } }"),
        new Variant(
            "crashed | n = 4..6 | n = 4 | it threw java.lang.ArithmeticException",
            CHOCO,
            LOOP,
            "while (solver.solve() && 1 / (n - n) > 0)"),
        new Variant(
            "its own run is not: it gives the same board more than once",
            CHOCO,
            SEARCH,
            "$0 solver.setRestartOnSolutions();",
            "args.length > 0 \\? .* : 8",
            "4"),
        new Variant(
            RIGHT,
            CHOCO,
            SEARCH,
            "$0 solver.solve(); solver.printStatistics(); System.out.println(solver.getMeasures());"
                + " solver.reset();"),
        new Variant(
            RIGHT,
            CHOCO,
            "public static void main\\(String\\[\\] args\\) \\{",
            "void main() { String[] args = {IO.readln(\"n? \")};"),
        new Variant(
            "WRONG | n = 4..6 | n = 4 | its model is right, but its own run is not",
            CLASSIC,
            "MIN_VALUE\\)",
            "$0, new com.google.ortools.constraintsolver.SearchMonitor(solver) { public boolean"
                + " acceptSolution() { return queen[0].value() < 2; } }"),
        new Variant(RIGHT, CLASSIC, "MIN_VALUE\\)", "$0, solver.makeSolutionsLimit(1)"),
        new Variant(
            "crashed | n = 4..6 | n = 4 | it threw java.lang.IllegalStateException: oops",
            CPSAT,
            "onSolutionCallback\\(\\) \\{",
            "$0 if (n > 0) throw new IllegalStateException(\"oops\");"),
        new Variant(RIGHT, CPSAT, "onSolutionCallback\\(\\) \\{", "$0 if (n > 0) System.exit(0);"),
        new Variant(
            "It is compiled against Choco Solver 6",
            CHOCO,
            SEARCH,
            "solver.setLubyRestarts(1, null, 1);"));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void getsItsMark(Variant variant) throws IOException {
    assertThat(Marked.of("-n 4..6", variant.writeIn(folder), folder).mark())
        .contains(variant.expected());
  }

  @Test
  void aPortfolioInACompactFileIsAnOrdinaryProgram() throws IOException {
    String source =
        """
        import org.chocosolver.solver.*;
        import org.chocosolver.solver.variables.IntVar;

        void main() {
          int n = Integer.parseInt(IO.readln());
          ParallelPortfolio portfolio = new ParallelPortfolio();
          for (int copy : List.of(1, 2)) {
            Model model = new Model();
            IntVar[] q = model.intVarArray("q", n, 1, n);
            for (int a = 0; a < n; a++)
              for (int b = 0; b < a; b++)
                for (int gap : List.of(0, a - b)) model.distance(q[a], q[b], "!=", gap).post();
            portfolio.addModel(model);
          }
          IO.println(portfolio.solve());
        }
        """;
    assertThat(
            Marked.of("-n 4..6", Files.writeString(folder.resolve("Both.java"), source), folder)
                .mark())
        .startsWith(RIGHT);
  }

  @Test
  void aLoopOverSizesIsCheckedOnceAtEachThatItReaches() {
    assertThat(Marked.of("-n 7..9", CASES + "/SizeLoop.java", folder).mark())
        .startsWith("right | n = 7, 8 |");
  }

  @Test
  void aCompactFileWithNoSolverIsStartedToo() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Table.java"),
            "void main() { IO.println(Map.of(\"4\", 2, \"5\", 10).get(IO.readln())); }");
    assertThat(Marked.of("-n 4..5", file, folder).mark()).startsWith("right | n = 4, 5 |");
  }

  @Test
  void runningOutOfTimeInItsOwnRunTakesNothingFromARightModel() throws IOException {
    Path file =
        new Variant(
                "",
                CHOCO,
                LOOP,
                "while (solver.solve() && !Thread.interrupted())"
                    + " java.util.concurrent.locks.LockSupport.parkNanos((long) 6e8); $0")
            .writeIn(folder);
    assertThat(Marked.of("-n 5 --time-limit 1s", file, folder).mark())
        .startsWith("right")
        .contains("cut short");
  }

  @Test
  void upToSymmetryHasItsFailuresAndTheOtherCommandsJudgeTwiceToo() {
    String mirror = CASES + "/OwnMirror.java:up-to-symmetry:input-order";
    assertThat(Marked.of("-n 8", mirror, folder).column("failures"))
        .singleElement()
        .satisfies(failures -> assertThat(Integer.parseInt(failures)).isBetween(1, 323));
    assertThat(Run.queens("count 8 --unique --model", mirror).out()).isEqualTo("12\n");
    for (String command : List.of("count 5", "solve 5 --all", "trace 5 --all")) {
      Run run = Run.queens(command + " --model", CASES + "/DroppedMonitor.java:first-fail");
      assertThat(run.err()).contains("its own run is not", "Missing board: 2 4 1 3 5");
      assertThat(run.exit()).isEqualTo(1);
    }
  }
}
