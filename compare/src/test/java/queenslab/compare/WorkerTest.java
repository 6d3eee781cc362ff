package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.Experiments.run;
import static queenslab.compare.Experiments.sizes;

import java.io.File;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.check.Verdict;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** Real worker processes. The faulty engine misbehaves at n = 5 only. */
class WorkerTest {
  @ParameterizedTest
  @CsvSource({
    "segfault, CRASHED, native code, DISAGREE",
    "greedy, OUT_OF_MEMORY, ran out of memory, DISAGREE",
    "hang, HUNG, was killed, INCONCLUSIVE",
    "chatty, COMPLETE, '', AGREE"
  })
  void aFaultCostsOneCellAndLeavesNothingBehind(
      String fault, Status status, String note, Verdict.Kind verdict) {
    Results results =
        run(
            new RunOptions(0.9, null, 1, 0.001, false, "64m", true, 1),
            Goal.FIRST,
            sizes(4, 5, 6),
            "faulty:" + fault);
    assertThat(results.cells())
        .extracting(cell -> cell.answer().status())
        .containsExactly(Status.COMPLETE, status, Status.COMPLETE);
    assertThat(results.cells().get(1).answer().note()).contains(note);
    assertThat(Verdict.of(results).kind()).isEqualTo(verdict);
    assertThat(ProcessHandle.current().descendants()).isEmpty();
    assertThat(new File(System.getProperty("java.io.tmpdir")).list())
        .noneMatch(name -> name.startsWith("queens-worker-" + ProcessHandle.current().pid() + "-"));
  }

  @Test
  void aPuzzleSettledWithoutSearchIsNotBatchedAsIfItCostNothing() {
    Square[] column =
        IntStream.range(0, 48).mapToObj(row -> new Square(row, 0)).toArray(Square[]::new);
    Results results =
        run(
            new RunOptions(1, null, 1, 1e-9, false, null, true, 1),
            Goal.FIRST,
            List.of(Puzzle.of(48).withBlocked(column)),
            "backtrack");
    assertThat(results.cells().get(0).answer().status()).isEqualTo(Status.COMPLETE);
    assertThat(results.cells().get(0).answer().timing().batch()).isEqualTo(1);
  }
}
