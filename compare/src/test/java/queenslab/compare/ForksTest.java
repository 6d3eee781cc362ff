package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static queenslab.compare.Experiments.run;
import static queenslab.compare.Experiments.sizes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.Samples;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;
import queenslab.core.Goal;

/** Forks, the intervals that come from them, and workers that are shared. */
class ForksTest {
  private static Samples forks(double[]... forks) {
    List<Double> times = new ArrayList<>();
    List<Integer> starts = new ArrayList<>();
    for (double[] fork : forks) {
      starts.add(times.size());
      DoubleStream.of(fork).forEach(times::add);
    }
    return Samples.of(
        new Timing(1, 1, Collections.nCopies(times.size(), 0.0), times, starts, 0, null, null));
  }

  private static Samples oneRoundEach(double... times) {
    return forks(DoubleStream.of(times).mapToObj(t -> new double[] {t}).toArray(double[][]::new));
  }

  @Test
  void theIntervalIsStudentsOverTheForks() {
    // The logarithms are 0, ln 2 and 2 ln 2, and t for 2 degrees of freedom is 4.3027.
    Samples.Ratio ratio = oneRoundEach(1, 2, 4).over(oneRoundEach(1, 1, 1));
    double margin = Math.pow(2, 4.3027 / Math.sqrt(3));
    assertThat(ratio.low()).isCloseTo(2 / margin, within(1e-3));
    assertThat(ratio.high()).isCloseTo(2 * margin, within(1e-3));
    assertThat(ratio.showsDifference()).isFalse();
  }

  @Test
  void driftThatSlowsBothCancelsAndNothingIsAssumed() {
    Samples.Ratio ratio =
        forks(new double[] {1.02, 3.06}, new double[] {5.1, 2.04})
            .over(forks(new double[] {1, 3}, new double[] {5, 2}));
    assertThat(ratio.low()).isCloseTo(1.02, within(1e-9));
    assertThat(ratio.showsDifference()).isTrue();
  }

  @Test
  void oneJvmOnEitherSideGivesNoInterval() {
    Samples one = forks(new double[] {1, 1, 1, 1, 1});
    assertThat(one.over(oneRoundEach(1, 1, 1)).hasInterval()).isFalse();
    assertThat(oneRoundEach(1, 1, 1).over(one).hasInterval()).isFalse();
  }

  @Test
  void intervalsHoldTheTruthWhenEachJvmHasASpeedOfItsOwn() {
    Random random = new Random(1);
    long holding =
        IntStream.range(0, 1000)
            .mapToObj(trial -> simulated(random).over(simulated(random)))
            .filter(ratio -> !ratio.showsDifference())
            .count();
    assertThat(holding).isBetween(930L, 975L);
  }

  private static Samples simulated(Random random) {
    double[][] times = new double[3][];
    for (int fork = 0; fork < times.length; fork++) {
      double speed = 0.1 * random.nextGaussian();
      times[fork] =
          DoubleStream.generate(() -> Math.exp(speed + 0.02 * random.nextGaussian()))
              .limit(10)
              .toArray();
    }
    return forks(times);
  }

  @Test
  void eachForkAddsItsSamples() {
    RunOptions procedure = new RunOptions(30, null, 3, 0.001, false, null, true, 2);
    Results results = run(procedure, Goal.BOARDS, sizes(5, 6), "backtrack");
    assertThat(results.cells())
        .hasSize(2)
        .allSatisfy(cell -> assertThat(cell.answer().timing().forkStarts()).containsExactly(0, 3));
    assertThat(results.forksOwed()).isZero();
  }

  @Test
  void aCrashInASharedWorkerCostsOnlyItsOwnCell() {
    RunOptions procedure = new RunOptions(30, null, null, 1, false, null, true, 1).untimed();
    Results results =
        run(procedure, Goal.COUNT, sizes(5, 6), "faulty:segfault", "backtrack:scan,bits,sets");
    assertThat(results.cell(0, 0).orElseThrow().answer().status()).isEqualTo(Status.CRASHED);
    assertThat(results.cells()).filteredOn(cell -> cell.answer().complete()).hasSize(7);
    assertThat(results.cell(1, 3).orElseThrow().answer().settings()).isEqualTo("backtrack:sets");
    assertThat(Verdict.of(results).faults()).filteredOn(fault -> fault.contender() > 0).isEmpty();
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }
}
