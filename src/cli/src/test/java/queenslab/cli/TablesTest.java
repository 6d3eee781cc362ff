package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import queenslab.compare.report.Format;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;

class TablesTest {
  private static final String RANDOM = "choco:input-order:random";

  @TempDir private static Path folder;
  private static Path saved;

  @BeforeAll
  static void compare() {
    saved = folder.resolve("saved.json");
    Run.compare("propagate:fc,ac:input-order -n 7,8 --goal count -o", saved);
  }

  private static Run report(String options) {
    return Run.queens(
        "report --name propagate:fc:input-order=FC --name propagate:ac:input-order=k=2 " + options,
        saved);
  }

  @Test
  void severalMetricsShareOneTableEitherWayRound() {
    assertThat(report("--metric failures,nodes").prose())
        .contains("n = 7 n = 8 contender failures nodes failures nodes solutions 40 92 FC ")
        .contains(" 324 831 k=2 ");
    assertThat(report("--metric failures,nodes --transpose").prose())
        .contains("FC k=2 n solutions failures nodes failures nodes 7 40 ")
        .contains(" 8 92 324 831 289* 761* ");
    assertThat(report("--metric failures,time --transpose --format markdown").out())
        .contains("| n | solutions | FC: failures | FC: time | k=2: failures | k=2: time |")
        .containsPattern("\\| 8 \\| 92 \\| 324 \\| [^|]+s\\** \\| \\*\\*289\\*\\* \\|");
    assertThat(report("--metric failures,nodes --transpose --format latex").out())
        .contains("\\multicolumn{2}{c}{FC}", "8 & 92 & 324 & 831 & \\textbf{289}");
  }

  @Test
  void csvKeepsItsColumnsUnlessTransposed() {
    assertThat(report("--metric failures,time --format csv").out())
        .isEqualTo(report("--format csv").out());
    assertThat(report("--metric failures,nodes --transpose --format csv").out())
        .startsWith("n,FC: failures,FC: nodes,k=2: failures,k=2: nodes\n")
        .endsWith("\n8,324,831,289,761\n");
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatUsesTheChosenNames(Format format) {
    assertThat(report("--format " + format).out()).contains("FC", "k=2");
  }

  @Test
  void compareSavesTheNamesAndResumesWithThem() {
    Path file = folder.resolve("named.json");
    Run.compare("backtrack -n 5 --name backtrack=Mine -o", file);
    assertThat(Run.compare("backtrack -n 5 --name backtrack=Mine --resume -o", file).exit())
        .isZero();
    assertThat(Run.queens("report", file).prose()).contains(" 5 Mine 10 ");
  }

  @ParameterizedTest
  @CsvSource({
    "choco=A, The contenders are backtrack and propagate.",
    "backtrack=, has no name after the =",
    "backtrack=propagate, would call two contenders 'propagate'",
    "backtrack=A --name backtrack=B, names 'backtrack' twice"
  })
  void aNameThatDoesNotFitIsRefused(String request, String message) {
    Run run = Run.compare("backtrack propagate -n 4 --name " + request);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void runsSideBySideKeepTheirOwnLimits() {
    Path[] runs = {folder.resolve("a.json"), folder.resolve("b.json"), folder.resolve("both.json")};
    String line = "choco:input-order --goal first --file " + Needs.example("hard");
    Run.compare(line + " --time-limit 5ms -o", runs[0]);
    Run.compare(line + " --time-limit 10ms -o", runs[1]);
    String both = Run.queens("report", runs[0], runs[1], "-o", runs[2]).prose();
    assertThat(both)
        .contains("(a) 5.00 ms 0 0 0 3 15.0 ms", "(b) 10.0 ms 0 0 0 3 30.0 ms")
        .doesNotContain("least time")
        .isEqualTo(Run.queens("report", runs[2]).prose());
  }

  @Test
  void aGreaterValueWinsWhenMaximisingAndAStoppedRunKeepsItsFigures() {
    Objective steps = Objective.of(Objective.Direction.MAXIMIZE, Objective.Measure.STEPS);
    Outcome stopped =
        Contender.parse("backtrack")
            .run(
                new Task(Puzzle.of(8), Goal.FIRST, false, steps),
                Limits.NONE.withFailures(50),
                board -> {});
    long value = stopped.best().orElseThrow();
    Run.compare(
        "backtrack -n 8 --maximize steps --failure-limit 50 -o", folder.resolve("cut.json"));
    Run.compare("backtrack -n 8 --maximize steps -o", folder.resolve("all.json"));
    String report =
        Run.queens(
                "report --metric objective,improvements,failures",
                folder.resolve("cut.json"),
                folder.resolve("all.json"))
            .prose();
    long optimum =
        Contender.parse("choco")
            .run(new Task(Puzzle.of(8), Goal.FIRST, false, steps))
            .best()
            .orElseThrow();
    assertThat(value).isLessThan(optimum);
    assertThat(report)
        .contains(
            "backtrack (cut) "
                + value
                + " "
                + stopped.improvements().size()
                + " 50 backtrack (all) "
                + optimum
                + " proved* ",
            "the best value was " + optimum + ", by backtrack (all). The worst was " + value,
            "backtrack (all) proved that the optimum is " + optimum);
  }

  @Test
  void anObjectivesMetricNeedsAnObjective() {
    for (Run run :
        List.of(report("--metric objective"), Run.compare("backtrack --metric objective"))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("--metric objective needs a comparison with --minimize");
    }
  }

  @Test
  void seedsFoldIntoAMedianAndRangeInWhichALimitIsTheWorst() {
    List<Long> failures =
        LongStream.rangeClosed(1, 5)
            .mapToObj(seed -> Contender.parse(RANDOM + ":seed=" + seed))
            .map(each -> each.run(Task.of(Puzzle.of(20), Goal.FIRST)).counters().get("failures"))
            .sorted()
            .toList();
    String line = RANDOM + ":seed=1,2,3,4,5 -n 20 --goal first --metric failures";
    String start = "Luck (5 seeds) " + failures.get(2) + " (" + failures.get(0) + "–";
    assertThat(Run.compare(line, "--name", RANDOM + "=Luck").prose())
        .contains(start + failures.get(4) + ")");
    assertThat(
            Run.compare(
                    line,
                    "--name",
                    RANDOM + ":seed=1..5=Luck",
                    "--failure-limit",
                    failures.get(4) - 1)
                .prose())
        .contains(start + "limit)");
    assertThat(Run.compare(line, "--failure-limit", failures.get(2) - 1).prose())
        .contains("(5 seeds) limit (" + failures.get(0) + "–limit)");
  }
}
