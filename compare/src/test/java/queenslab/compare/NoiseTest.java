package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.Experiments.run;
import static queenslab.compare.Experiments.sizes;
import static queenslab.compare.Experiments.text;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Machine;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Timing;
import queenslab.core.Goal;

/** When a report warns that its times may mislead. */
class NoiseTest {
  private static final Results PAIR =
      run(
          new RunOptions(30, null, 1, 0.001, false, null, true, 1),
          Goal.COUNT,
          sizes(6),
          "backtrack:scan,bits");

  private static Timing timing(int heldUp, List<Integer> forkStarts, double... rounds) {
    List<Double> times = DoubleStream.of(rounds).boxed().toList();
    return new Timing(
        1, 1, Collections.nCopies(times.size(), 0.0), times, forkStarts, heldUp, null, null);
  }

  private static Timing rounds(double... times) {
    return timing(0, List.of(0), times);
  }

  private static String report(Timing... timings) {
    Results results = PAIR;
    for (int contender = 0; contender < timings.length; contender++) {
      CellResult answer = results.cell(0, contender).orElseThrow().answer();
      results =
          results.with(
              List.of(
                  new Results.Update(
                      0,
                      contender,
                      Machine.current(),
                      answer.withTiming(timings[contender]),
                      null,
                      List.of())));
    }
    return text(results);
  }

  @Test
  void aLeadThatTheRoundsDoNotBearOutIsTooNoisy() {
    assertThat(report(rounds(2, 2, 2, 2, 2), rounds(1, 5, 5, 1, 5)))
        .contains("Too noisy to rank: backtrack:bits on n = 6.");
    assertThat(report(rounds(1, 5, 1, 5, 1), rounds(2, 2, 2, 2, 2)))
        .contains("Too noisy to rank: backtrack:scan on n = 6.");
  }

  @Test
  void driftThatLeavesTheOrderAloneIsShownAsSpread() {
    assertThat(report(rounds(1, 3, 1, 3, 1), rounds(2, 6, 2, 6, 2)))
        .contains("100%", "backtrack:scan was fastest")
        .doesNotContain("Warning");
  }

  @Test
  void closeContendersAreNotRankedSoTheirNoiseMisleadsNobody() {
    assertThat(report(rounds(1, 2, 3, 2, 1), rounds(3, 1, 2, 3, 2)))
        .contains("too close to rank")
        .doesNotContain("Warning");
  }

  @Test
  void anIntervalTakesThePlaceOfTheWarning() {
    assertThat(
            report(
                timing(0, List.of(0, 3), 2, 2, 2, 2, 2, 2),
                timing(0, List.of(0, 3), 1, 5, 5, 1, 5, 5)))
        .contains("95% interval")
        .doesNotContain("Warning");
  }

  @Test
  void aSteadyLoadIsReportedThoughItSpreadsNoSample() {
    assertThat(report(timing(1, List.of(0), 1, 1, 1, 1), timing(2, List.of(0), 2, 2, 2, 2)))
        .contains("The machine was busy, and held up backtrack:bits on n = 6. Close");
  }

  @Test
  void aWorkerNotesThatItWentWithoutAProcessor() {
    Results results =
        run(
            new RunOptions(30, null, 3, 0.001, false, null, true, 1),
            Goal.COUNT,
            sizes(5),
            "faulty:sleepy");
    assertThat(results.cell(0, 0).orElseThrow().answer().timing().heldUp()).isPositive();
  }
}
