package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.core.Goal;

/** Who runs when, and how often. The engine logs each run, as "2@4" for seed 2 on n = 4. */
class SchedulerTest {
  /** A budget this small makes each sample one run, and leaves no time for warming up. */
  private static RunOptions samples(int count) {
    return new RunOptions(30, null, count, 1e-12, true, null, true, 1);
  }

  private static List<String> log(RunOptions options, int contenders, int... sizes) {
    FaultyEngine.LOG.clear();
    Results results =
        Experiments.run(
            options, Goal.COUNT, Experiments.sizes(sizes), "faulty:seed=1.." + contenders);
    assertThat(results.forksOwed()).isZero();
    return List.copyOf(FaultyEngine.LOG);
  }

  @Test
  void eachRoundHasEveryoneOnceAndTheOrderChanges() {
    List<String> log = log(samples(20), 3, 4);
    assertThat(log).hasSize(3 * (1 + 20));
    Set<List<String>> orders = new HashSet<>();
    for (int round = 0; round <= 20; round++) {
      assertThat(log.subList(3 * round, 3 * round + 3)).containsOnly("1@4", "2@4", "3@4");
      orders.add(log.subList(3 * round, 3 * round + 3));
    }
    assertThat(orders).hasSizeGreaterThan(1);
  }

  @Test
  void everyAnswerIsCheckedBeforeAnyIsTimed() {
    assertThat(log(samples(2), 2, 4, 6)).hasSize(12).startsWith("1@4", "2@4", "2@6", "1@6");
  }

  @Test
  void aCrowdRunsInGroupsSoThatFewWorkersLiveAtOnce() {
    List<String> log = log(samples(2), 9, 4);
    assertThat(log.subList(0, 12)).containsOnly("1@4", "2@4", "3@4", "4@4");
    assertThat(Collections.frequency(log, "9@4")).isEqualTo(3);
  }

  @Test
  void anUntimedCellRunsOnce() {
    assertThat(log(samples(5).untimed(), 2, 4, 6)).containsExactly("1@4", "1@6", "2@4", "2@6");
  }

  @Test
  void withOneSampleOnlyTheFirstPuzzleIsRepeatedToWarmUp() {
    assertThat(log(samples(1), 1, 4, 6, 7)).containsExactly("1@4", "1@4", "1@6", "1@7");
  }
}
