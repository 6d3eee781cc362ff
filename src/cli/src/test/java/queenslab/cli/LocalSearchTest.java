package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;

class LocalSearchTest {
  @Test
  void hillClimbingGivesTheReferenceFigures() {
    for (List<String> row : Needs.sharedRows("reference/hill-climbing.tsv")) {
      List<Outcome> runs =
          runs(
              "hill-climb:sideways=" + row.get(1),
              Integer.parseInt(row.get(0)),
              Needs.EVERY_FIGURE ? 50_000 : 2000);
      double trials = Double.parseDouble(row.get(2));
      double share = Double.parseDouble(row.get(3));
      assertMean(runs.stream().mapToDouble(Outcome::found).toArray(), row.get(3), trials);
      assertMean(steps(runs, true), row.get(4), trials * share);
      assertMean(steps(runs, false), row.get(5), trials * (1 - share));
    }
  }

  /** Within three standard errors of the two samples, and the rounding of the figure. */
  private static void assertMean(double[] sample, String figure, double itsTrials) {
    double mean = mean(sample);
    double variance =
        mean(
            IntStream.range(0, sample.length)
                .mapToDouble(i -> Math.pow(sample[i] - mean, 2))
                .toArray());
    double rounding = 0.5 / Math.pow(10, figure.length() - figure.indexOf('.') - 1);
    double error = Math.sqrt(variance / sample.length + variance / itsTrials);
    assertThat(mean).isCloseTo(Double.parseDouble(figure), within(3 * error + rounding));
  }

  @Test
  void aSweepOfSeedsGivesMeansAndOneNote(@TempDir Path folder) throws IOException {
    List<Outcome> runs = runs("hill-climb", 8, 40);
    double[] solved = steps(runs, true);
    Path csv = folder.resolve("runs.csv");

    Run run =
        Run.queens(
            "compare hill-climb:seed=1..40 -n 8 --goal first --metric steps,solved --in-process");
    Run.compare("hill-climb:seed=1..3 -n 8 --goal first -o", csv);

    assertThat(run.prose())
        .contains(
            String.format(
                Locale.ROOT,
                "(40 seeds) %.1f %.1f %.0f%%",
                mean(solved),
                mean(steps(runs, false)),
                2.5 * solved.length))
        .containsOnlyOnce("gave-up")
        .contains("with " + (40 - solved.length) + " seeds");
    List<String> lines = Files.readAllLines(csv);
    assertThat(lines.get(0)).endsWith(",steps,restarts");
    assertThat(lines.get(2))
        .contains("gave-up")
        .endsWith("," + runs.get(1).counters().get("steps") + ",0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hill-climb:restarts",
        "min-conflicts",
        "choco:random:luby=1",
        "ortools-cp:random:luby=1",
        "propagate:random:luby=1"
      })
  void restartsAreCounted(String name) {
    assertThat(runs(name, 6, 20))
        .allMatch(Outcome::isComplete)
        .map(run -> run.counters().get("restarts"))
        .anyMatch(restarts -> restarts > 0);
  }

  @Test
  void hillClimbingGivesUpOrStopsAtItsTimeLimit() {
    Contender endless = Contender.parse("hill-climb:sideways=2000000000");
    Task none = Task.of(Puzzle.of(3), Goal.FIRST);
    assertThat(endless.run(none, Limits.NONE.withTime(Duration.ofMillis(20)), board -> {}).reason())
        .isEqualTo(StopReason.TIME_LIMIT);
    assertThat(Contender.parse("hill-climb:restarts").run(none).reason())
        .isEqualTo(StopReason.GAVE_UP);
  }

  private static List<Outcome> runs(String name, int n, int seeds) {
    Task task = Task.of(Puzzle.of(n), Goal.FIRST);
    return IntStream.rangeClosed(1, seeds)
        .mapToObj(seed -> Contenders.parse(name + ":seed=" + seed).run(task))
        .toList();
  }

  private static double[] steps(List<Outcome> runs, boolean solved) {
    return runs.stream()
        .filter(run -> run.isComplete() == solved)
        .mapToDouble(run -> run.counters().get("steps"))
        .toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
