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
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.compare.results.ResultsFile;

/** The project's three complete programs as users' work, and the ways in which people vary them. */
@Order(3)
class SolverProgramsTest {
  private static final String CHOCO = "choco/src/main/java/queenslab/choco";
  private static final String CPSAT = "ortools/src/main/java/queenslab/ortools/cpsat";
  private static final String CLASSIC = "ortools/src/main/java/queenslab/ortools/classic";
  private static final String RIGHT = "^0 (?!.*Only its model)";
  private static final String SIZE = "args.length > 0 \\? .* : 8";
  private static final String LOOP = "while \\(solver.solve\\(\\)\\)";
  private static final String ONCE = "if (solver.solve())";
  private static final String SEARCH = "solver.setSearch.*";
  private static final String QUEEN = "IntVar\\[\\] queen =";
  private static final String END = "(?s)  }\\s*}\\s*$";

  @TempDir private Path folder;

  /** What is expected is a pattern. Edits are pairs of a pattern and its replacement. */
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
        new Variant(
            "^0 .*not the model's own",
            CLASSIC,
            "solver.makePhase\\(.*",
            "solver.makeDefaultPhase(queen));",
            "while",
            "if"),
        new Variant(
            "^0 .*jniortools",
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
        new Variant("^0 ", CHOCO, SEARCH, "$0 solver.limitSolution(1); solver.showSolutions();"),
        new Variant(
            "^0 ", CHOCO, SEARCH, "try { solver.solve(); } catch (Throwable t) {} System.exit(1);"),
        new Variant(
            RIGHT, CHOCO, QUEEN, "IntVar[] old = model.intVarArray(n, 1, n); $0", LOOP, ONCE),
        new Variant(
            "no constraint mentions",
            CPSAT,
            QUEEN,
            "model.newBoolVar(\"\"); $0",
            ".*setEnumerateAll.*",
            ""),
        new Variant("^1 .*counted 2 times", CHOCO, QUEEN, "model.boolVar(); $0", SEARCH, ""),
        new Variant(
            "^0 .*restarts were left out",
            CHOCO,
            SEARCH,
            "$0 solver.setRestartOnSolutions();",
            LOOP,
            ONCE),
        new Variant("^0 .*written for n = 30.*a short search", CHOCO, SIZE, "30"),
        new Variant("^1 .*fails on n = 30", CHOCO, SIZE, "30", "-row", "row", SEARCH, ""),
        new Variant("^1 .*fails on n = 7", CHOCO, SIZE, "7", SEARCH, "queen[0].lt(3).post();"),
        new Variant("^3 .*ends without asking", CHOCO, QUEEN, "if (n < 6) System.exit(2); $0"),
        new Variant(
            RIGHT,
            CHOCO,
            "public static void main\\(String\\[\\] args\\) \\{",
            "void main() { String[] args = {IO.readln(\"n? \")};"));
  }

  static Stream<Variant> ownRuns() {
    return Stream.of(
        new Variant(
            "^0 .*wanted more than n",
            CHOCO,
            END,
            "var in = new java.util.Scanner(System.in); in.next(); in.next(); } }"),
        new Variant("^0 .*exited with status 3", CHOCO, END, "System.exit(3); } }"),
        new Variant(
            "^1 .*it threw java.lang.ArithmeticException.*in its own run",
            CHOCO,
            LOOP,
            "while (solver.solve() && 1 / (n - n) > 0)"),
        new Variant(
            "^1 .*what it prints is not: it finds 4 boards",
            CLASSIC,
            "MIN_VALUE\\)",
            "$0, new com.google.ortools.constraintsolver.SearchMonitor(solver) { public boolean"
                + " acceptSolution() { return queen[0].value() < 2; } }"));
  }

  static Stream<Variant> causes() {
    return Stream.of(
        new Variant("the result of allDifferent on line", CHOCO, ".post\\(\\)", ""),
        new Variant("never posted", CHOCO, "(model.allDifferent.*).post\\(\\)", "var all = $1"),
        new Variant("never posted", CLASSIC, "solver.addConstraint\\((.*)\\);", "$1;"),
        new Variant(
            "an objective.*--goal first", CHOCO, SEARCH, "model.setObjective(true, queen[0]);"),
        new Variant("an objective", CHOCO, SEARCH, "solver.findOptimalSolution(queen[0], true);"),
        new Variant("an objective", CPSAT, "model.addAllDifferent", "model.maximize(queen[0]); $0"),
        new Variant(
            "an objective", CLASSIC, "MIN_VALUE\\)", "$0, solver.makeMinimize(queen[0], 1)"),
        new Variant("8 variables from 0 to 8 on line.*queens=x", CHOCO, "0, n - 1", "0, n"),
        new Variant("^3 .*wanted more than n", CHOCO, "args\\[0\\]", "args[1]"),
        new Variant(
            "^2 .*compiled against Choco Solver 6",
            CHOCO,
            SEARCH,
            "solver.setLubyRestarts(1, null, 1);"));
  }

  @ParameterizedTest
  @MethodSource({"shapes", "ownRuns", "causes"})
  void getsItsVerdict(Variant variant) throws IOException {
    assertThat(compare("-n 5", variant.writeIn(folder)).text()).containsPattern(variant.expected());
  }

  private Compared compare(String options, Object model) {
    return Compared.of(options, model, folder);
  }

  @Test
  void anOwnRunThatIsCutShortIsJudgedAsFarAsItGot() throws IOException {
    Path slow =
        new Variant(
                "",
                CHOCO,
                SEARCH,
                "solver.solve(); java.util.concurrent.locks.LockSupport.parkNanos((long) 6e10);")
            .writeIn(folder);
    assertThat(compare("-n 5 --time-limit 1s", slow).text()).startsWith("0 ").contains("cut short");
    Path endless =
        new Variant("", CHOCO, SEARCH, "$0 solver.setRestartOnSolutions();").writeIn(folder);
    assertThat(compare("-n 5 --time-limit 3s", endless).text())
        .contains("what it prints is not: it gives the same board more than once");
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
    assertThat(compare("-n 5", Files.writeString(folder.resolve("Both.java"), source)).text())
        .startsWith("0 ");
  }

  @Test
  void aStandaloneProgramPassesAsItIs() throws IOException {
    Path file = folder.resolve("Queens.java");
    Files.writeString(file, Run.queens("show choco:input-order --standalone").out());
    assertThat(compare("-n 8", file).column("failures")).containsExactly("324");
    Files.writeString(file, Run.queens("show choco:lex --standalone").out());
    assertThat(compare("-n 5", file).text()).startsWith("0 ").contains("not its main");
  }

  @Test
  void aRightBuildMethodDoesNotExcuseAWrongMain() throws IOException {
    String source =
        Run.queens("show choco --standalone")
            .out()
            .replace("Solver solver =", "model.arithm(queen[0], \"=\", 1).post(); Solver solver =");
    assertThat(compare("-n 5", Files.writeString(folder.resolve("Mine.java"), source)).text())
        .startsWith("1 ");
  }

  @Test
  void theQueensCanBeNamed() throws IOException {
    Path file = new Variant("", CHOCO, "0, n - 1", "0, n").writeIn(folder);
    assertThat(compare("-n 4", file + ":queens=queen").text())
        .startsWith("1 ")
        .contains("off the board");
    assertThat(compare("-n 4", file + ":queens=x").text()).contains("no variables go by 'x'");
  }

  @Test
  void aModelWithNoConstraintsIsNotEnumerated() throws IOException {
    Path file = new Variant("", CHOCO, ".post..", "", ".post..", "", ".post..", "").writeIn(folder);
    Compared compared = compare("-n 9 --goal count", file);
    assertThat(compared.text()).contains("never posted");
    assertThat(ResultsFile.read(compared.results()).cell(0, 1).orElseThrow().answer().found())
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
    assertThat(compare("-n 4", Files.writeString(folder.resolve("B.java"), source)).text())
        .startsWith("2 ")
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
