package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.Experiments.IN_PROCESS;
import static queenslab.compare.Experiments.run;
import static queenslab.compare.Experiments.sizes;
import static queenslab.compare.Experiments.text;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.Format;
import queenslab.compare.report.Layout;
import queenslab.compare.report.Report;
import queenslab.compare.report.Samples;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;

class ComparisonTest {
  private static final List<Puzzle> ASYMMETRIC = List.of(Puzzle.of(8).withQueens(new Square(0, 1)));

  @Test
  void rightEnginesAgreeAndTheVerdictSaysWhy() {
    assertThat(
            text(run(IN_PROCESS, Goal.BOARDS, sizes(1, 2, 6), "backtrack:scan,bits", "propagate")))
        .contains(
            "Verdict: agree",
            "verifier checked 15 boards",
            "with the backtracker's on n = 1, 2, 6",
            "OEIS A000170",
            "Same search tree")
        .doesNotContain("should walk");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "drop | Missing board: 2 5 7 1 3 8 6 4",
        "repeat | Repeated board: 2 5 7 1 3 8 6 4",
        "swap | but not the same boards as the backtracker",
        "pairs | Repeated board: 2 4 6 8 3 1 7 5",
        "transpose | rows and columns are mixed up",
        "invalid | Invalid board: 1 2 3 4 5 6 7 8 [Q]. . . . . . . .[Q].",
        "unsteady | faulty:unsteady fails on n = 8"
      })
  void eachWrongEngineIsCaughtWithAWitness(String fault, String evidence) {
    assertThat(text(run(IN_PROCESS, Goal.BOARDS, ASYMMETRIC, "faulty:" + fault)))
        .contains("Verdict: disagree", evidence);
  }

  @Test
  void aSetTooLargeToKeepStillYieldsItsWitness() {
    assertThat(text(run(IN_PROCESS, Goal.BOARDS, sizes(12), "faulty:drop")))
        .contains("Missing board: 1 3 5 10 8 11 2 12 6 9 7 4");
  }

  @Test
  void aWrongCountGetsAWitnessToo() {
    assertThat(text(run(IN_PROCESS, Goal.COUNT, sizes(6), "faulty:drop")))
        .contains(
            "it finds 3 boards, but the published count says 4", "Missing board: 3 6 2 5 1 4");
  }

  @Test
  void aBoardRefutesAClaimThatThereIsNone() {
    assertThat(text(run(IN_PROCESS, Goal.FIRST, ASYMMETRIC, "faulty:nothing", "bitboard")))
        .contains(
            "Verdict: disagree",
            "faulty:nothing fails",
            "says that there is no board",
            "Missing board");
  }

  @Test
  void aLimitIsInconclusiveAndLargerSizesAreSkipped() {
    Results results =
        run(
            new RunOptions(30, 100L, 1, 0.001, true, null, true, 1),
            Goal.COUNT,
            sizes(6, 8, 9),
            "backtrack");
    assertThat(results.cells())
        .extracting(cell -> cell.answer().status())
        .containsExactly(Status.COMPLETE, Status.FAILURE_LIMIT, Status.SKIPPED);
    assertThat(Verdict.of(results).kind()).isEqualTo(Verdict.Kind.INCONCLUSIVE);
    assertThat(Format.CSV.render(new Report(results, Layout.DEFAULT)))
        .contains("\n,8,backtrack,count,failure-limit,,");
  }

  @Test
  void givingUpProvesNothing() {
    assertThat(text(run(IN_PROCESS, Goal.FIRST, sizes(3), "min-conflicts")))
        .contains("Verdict: inconclusive", "gave-up");
  }

  @Test
  void differentTreesAreAWarningAndNotADisagreement() {
    assertThat(text(run(IN_PROCESS, Goal.COUNT, sizes(6), "backtrack", "faulty")))
        .contains("Verdict: agree", "should walk the same search tree", "46 and 1");
  }

  @Test
  void ratiosCarryTheirUncertainty() {
    Samples steady = new Samples(List.of(1.0, 1.0, 1.0, 1.0, 9.0));
    assertThat(steady.median()).isEqualTo(1);
    assertThat(new Samples(List.of(2.0, 2.0, 2.0)).over(steady).showsDifference()).isTrue();
    assertThat(new Samples(List.of(0.5, 1.2, 6.0)).over(steady).showsDifference()).isFalse();
    assertThat(new Samples(List.of(2.0)).over(steady).hasInterval()).isFalse();
  }
}
