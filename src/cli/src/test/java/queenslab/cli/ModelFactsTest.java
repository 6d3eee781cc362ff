package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.ResultsFile;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.ConstraintKind;

/** The kinds and numbers of a model's constraints, and the number of its variables. */
class ModelFactsTest {
  private static final Map<String, String> MODELS =
      Map.of(
          "choco",
          """
          import org.chocosolver.solver.*;
          import org.chocosolver.solver.variables.*;
          class Mine {
            static IntVar[] build(Model m, int n) {
              IntVar[] q = m.intVarArray(n, 1, n), u = new IntVar[n], d = new IntVar[n];
              for (int i = 0; i < n; i++) { BODY }
              if (u[0] != null) { m.allDifferent(u).post(); m.allDifferent(d).post(); }
              m.allDifferent(q).post();
              return q;
            }
          }\
          """,
          "cpsat",
          """
          import com.google.ortools.sat.*;
          class Mine {
            static IntVar[] build(CpModel m, int n) {
              IntVar[] q = new IntVar[n], u = new IntVar[n];
              LinearExpr[] d = new LinearExpr[n];
              for (int i = 0; i < n; i++) {
                q[i] = m.newIntVar(1, n, "");
                u[i] = m.newIntVar(0, 2 * n, "");
                m.addEquality(u[i], LinearExpr.affine(q[i], 1, i));
                d[i] = LinearExpr.affine(q[i], 1, -i);
                BODY
              }
              m.addAllDifferent(q); m.addAllDifferent(u); m.addAllDifferent(d);
              return q;
            }
          }\
          """,
          "classic",
          """
          import com.google.ortools.constraintsolver.*;
          class Mine {
            public static void main(String[] arguments) {
              int n = Integer.parseInt(arguments[0]);
              com.google.ortools.Loader.loadNativeLibraries();
              Solver m = new Solver("mine");
              IntVar[] q = m.makeIntVarArray(n, 1, n, "alldiff"), u = new IntVar[n], d = new IntVar[n];
              for (int i = 0; i < n; i++) {
                u[i] = m.makeIntVar(0, 2 * n);
                m.addConstraint(m.makeEquality(u[i], m.makeSum(q[i], i)));
                d[i] = m.makeSum(q[i], -i).var();
                BODY
              }
              for (IntVar[] line : new IntVar[][] {q, u, d}) m.addConstraint(m.makeAllDifferent(line));
              m.newSearch(m.makePhase(q, Solver.CHOOSE_FIRST_UNBOUND, Solver.ASSIGN_MIN_VALUE));
              while (m.nextSolution()) {}
            }
          }\
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "choco,cpsat,ortools-cp | alldiff | {alldifferent=3}",
        "choco,cpsat,ortools-cp | mixed | {alldifferent=1, not-equal=30}",
        "choco,cpsat,ortools-cp | dual | {alldifferent=6, inverse=1}",
        "choco,ortools-cp | lex | {alldifferent=3, inverse=1, lex=7}",
        "choco | table | {table=15}",
        "choco | global | {other=1}",
        "choco | boolean | {channel=6, linear=28}",
        "ortools-cp | boolean | {channel=6, linear=28}",
        "cpsat | boolean | {linear=40}"
      })
  void eachKindHasOneNameInEverySolver(String engines, String word, String kinds) {
    for (String engine : engines.split(",", -1)) {
      Map<String, Long> counters =
          Contender.parse(engine + ":" + word).run(Task.of(Puzzle.of(6), Goal.FIRST)).counters();
      assertThat(ConstraintKind.in(counters)).as(engine).hasToString(kinds);
    }
  }

  /** The models count from 1, and get givens and symmetry breaking, all of which we add to. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "choco | u[i] = m.offset(q[i], i); d[i] = m.offset(q[i], -i); | {alldifferent=3} | 16",
        "choco | u[i] = q[i].add(i).intVar(); d[i] = q[i].sub(i).intVar(); | {alldifferent=3} |",
        "choco | u[i] = m.intVar(0, 99); m.arithm(u[i], \"=\", q[i], \"+\", i).post();"
            + " d[i] = m.intVar(-9, 9); d[i].eq(q[i].sub(i)).post(); | {alldifferent=3} |",
        "choco | for (int j = 0; j < i; j++) m.distance(q[i], q[j], \"!=\", i - j).post();"
            + " | {alldifferent=1, not-equal=15} | 6",
        "choco | for (int j = 0; j < i; j++) { q[i].ne(q[j].add(i - j)).post();"
            + " m.scalar(new IntVar[] {q[i], q[j]}, new int[] {1, -1}, \"!=\", j - i).post(); }"
            + " | {alldifferent=1, not-equal=30} |",
        "cpsat | m.addLessThan(q[i], u[i].getDomain().max()); | {alldifferent=3, linear=6} | 12",
        "classic | if (i > 0) m.addConstraint(m.makeNonEquality(q[i], q[0]));"
            + " | {alldifferent=3, not-equal=5} |"
      })
  void aUsersModelHasJustWhatTheUserPosted(
      String solver, String body, String kinds, Long variables, @TempDir Path folder)
      throws IOException {
    Path model =
        Files.writeString(folder.resolve("Mine.java"), MODELS.get(solver).replace("BODY", body));
    Path saved = folder.resolve("results.json");
    Run run = Run.compare("-n 6 --block 1,1 --block 1,6 --model", model + ":mirror", "-o", saved);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();

    Map<String, Long> counters =
        ResultsFile.read(saved).cells().stream()
            .map(cell -> cell.answer().counters())
            .filter(some -> some.containsKey("constraints"))
            .findFirst()
            .orElseThrow();

    Map<ConstraintKind, Long> found = ConstraintKind.in(counters);
    assertThat(found).hasToString(kinds);
    assertThat(counters)
        .containsEntry("constraints", found.values().stream().reduce(0L, Long::sum));
    if (variables != null) {
      assertThat(counters).containsEntry("variables", variables);
    }
  }
}
