package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.compare.results.ResultsFile;

/** The project's three complete programs as users' work, and the ways in which people vary them. */
class SolverProgramsTest {
  static final String CHOCO = "choco/src/main/java/queenslab/choco";
  static final String CPSAT = "ortools/src/main/java/queenslab/ortools/cpsat";
  static final String CLASSIC = "ortools/src/main/java/queenslab/ortools/classic";
  private static final String RIGHT = "right | n = 4..6 |";
  private static final String SIZE = "args.length > 0 \\? .* : 8";
  private static final String LOOP = "while \\(solver.solve\\(\\)\\)";
  private static final String ONCE = "if (solver.solve())";
  private static final String SEARCH = "solver.setSearch.*";
  private static final String QUEEN = "IntVar\\[\\] queen =";

  @TempDir private Path folder;

  /** Edits are pairs of a pattern and its replacement. */
  record Variant(String expected, String program, String... edits) {
    Path writeIn(Path folder) throws IOException {
      String text = Files.readString(Needs.ROOT.resolve("models/" + program + "/Queens.java"));
      for (int at = 0; at < edits.length; at += 2) {
        assertThat(text).containsPattern(edits[at]);
        text = text.replaceFirst(edits[at], edits[at + 1]);
      }
      return Files.writeString(folder.resolve("Mine.java"), text);
    }

    @Override
    public String toString() {
      return expected + " from " + String.join(" ", edits);
    }
  }

  static Stream<Variant> shapes() {
    return Stream.of(
        new Variant(RIGHT, CHOCO),
        new Variant(RIGHT, CPSAT),
        new Variant(RIGHT, CLASSIC),
        new Variant(RIGHT, CLASSIC, "solver.makePhase\\(.*", "solver.makeDefaultPhase(queen));"),
        new Variant(
            RIGHT,
            CLASSIC,
            "Loader.load.*",
            "System.loadLibrary(\"jniortools\");",
            "solver.newSearch.*",
            "try { $0 } finally { solver.delete(); }"),
        new Variant(
            RIGHT,
            CHOCO,
            SIZE,
            "IN.nextInt()",
            "public static void",
            "static java.util.Scanner IN = new java.util.Scanner(System.in); $0"),
        new Variant(RIGHT, CHOCO, SEARCH, "$0 solver.limitSolution(1); solver.showSolutions();"),
        new Variant(
            RIGHT, CHOCO, SEARCH, "try { solver.solve(); } catch (Throwable t) {} System.exit(1);"),
        new Variant(
            RIGHT, CHOCO, QUEEN, "IntVar[] old = model.intVarArray(n, 1, n); $0", LOOP, ONCE),
        new Variant(
            "left out", CPSAT, QUEEN, "model.newBoolVar(\"\"); $0", ".*setEnumerateAll.*", ""),
        new Variant("counted 2 times", CPSAT, QUEEN, "model.newBoolVar(\"\"); $0"),
        new Variant("counted 2 times", CHOCO, QUEEN, "model.boolVar(); $0", SEARCH, ""),
        new Variant(
            "restarts were left out",
            CHOCO,
            SEARCH,
            "$0 solver.setRestartOnSolutions();",
            LOOP,
            ONCE),
        new Variant("right | n = 30 (", CHOCO, SIZE, "30"),
        new Variant("WRONG | n = 30 (", CHOCO, SIZE, "30", "-row", "row", SEARCH, ""),
        new Variant("WRONG | n = 7 | n = 7", CHOCO, SIZE, "7", SEARCH, "queen[0].lt(3).post();"),
        new Variant("right | n = 5, 6 |", CHOCO, QUEEN, "if (n < 5) System.exit(2); $0"));
  }

  static Stream<Variant> causes() {
    return Stream.of(
        new Variant("the result of allDifferent on line", CHOCO, ".post\\(\\)", ""),
        new Variant("never posted", CHOCO, "(model.allDifferent.*).post\\(\\)", "var all = $1"),
        new Variant("never posted", CLASSIC, "solver.addConstraint\\((.*)\\);", "$1;"),
        new Variant("an objective", CHOCO, SEARCH, "model.setObjective(true, queen[0]);"),
        new Variant("an objective", CHOCO, SEARCH, "solver.findOptimalSolution(queen[0], true);"),
        new Variant("an objective", CPSAT, "model.addAllDifferent", "model.maximize(queen[0]); $0"),
        new Variant(
            "an objective", CLASSIC, "MIN_VALUE\\)", "$0, solver.makeMinimize(queen[0], 1)"),
        new Variant("8 variables from 0 to 8 on line", CHOCO, "0, n - 1", "0, n"),
        new Variant("no solution: it threw", CHOCO, "args\\[0\\]", "args[1]"));
  }

  @ParameterizedTest
  @MethodSource({"shapes", "causes"})
  void getsItsMark(Variant variant) throws IOException {
    assertThat(Marked.of("-n 4..6", variant.writeIn(folder), folder).mark())
        .contains(variant.expected());
  }

  @Test
  void aStandaloneProgramPassesAsItIs() throws IOException {
    Path file = folder.resolve("Queens.java");
    Files.writeString(file, Run.queens("show choco:input-order --standalone").out());
    assertThat(Marked.of("-n 8", file, folder).column("failures")).containsExactly("324");
    Files.writeString(file, Run.queens("show choco:lex --standalone").out());
    assertThat(Marked.of("-n 4..6", file, folder).mark())
        .startsWith(RIGHT)
        .contains("not its main");
  }

  @Test
  void aRightBuildMethodDoesNotExcuseAWrongMain() throws IOException {
    String source =
        Run.queens("show choco --standalone")
            .out()
            .replace("Solver solver =", "model.arithm(queen[0], \"=\", 1).post(); Solver solver =");
    assertThat(
            Marked.of("-n 4..6", Files.writeString(folder.resolve("Mine.java"), source), folder)
                .mark())
        .startsWith("WRONG");
  }

  @Test
  void theQueensCanBeNamed() throws IOException {
    Path file = new Variant("", CHOCO, "0, n - 1", "0, n").writeIn(folder);
    assertThat(Marked.of("-n 4", file + ":queens=queen", folder).mark())
        .startsWith("WRONG")
        .contains("off the board");
    assertThat(Marked.of("-n 4", file + ":queens=x", folder).mark())
        .contains("no variables go by 'x'");
  }

  @Test
  void aModelWithNoConstraintsIsNotEnumerated() throws IOException {
    Path file = new Variant("", CHOCO, ".post..", "", ".post..", "", ".post..", "").writeIn(folder);
    Marked marked = Marked.of("-n 9 --goal count", file, folder);
    assertThat(marked.mark()).contains("WRONG", "never posted");
    assertThat(ResultsFile.read(marked.results()).cell(0, 1).orElseThrow().answer().found())
        .isEqualTo(1000);
  }

  @ParameterizedTest
  @CsvSource({
    "choco, model = new Model();",
    "cpsat, model = new CpModel();",
    "ortools-cp, solver = new Solver(\"\");"
  })
  void aNewModelInsideBuildIsNamed(String engine, String statement) throws IOException {
    String source = Run.queens("show " + engine).out().replaceFirst(QUEEN, statement + " $0");
    assertThat(
            Marked.of("-n 4", Files.writeString(folder.resolve("B.java"), source), folder).mark())
        .startsWith("bad-input")
        .contains("makes a new model");
  }

  @ParameterizedTest
  @CsvSource({CHOCO, CPSAT, CLASSIC})
  void givensAndObjectivesApplyToColumnsFromOne(String program) throws IOException {
    Path file = new Variant("", program, "0, n - 1", "1, n").writeIn(folder);
    assertThat(Run.queens("solve 6 --all --queen 1,2 --format columns --model", file).out())
        .isEqualTo("2 4 6 1 3 5\n");
    assertThat(Run.queens("solve 5 --minimize distance --model", file).err())
        .isEqualTo(Run.queens("solve 5 --minimize distance").err());
  }
}
