package queenslab.compare.report;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.report.MadeUp.counting;
import static queenslab.compare.report.MadeUp.files;
import static queenslab.compare.report.MadeUp.render;
import static queenslab.compare.report.MadeUp.sizes;
import static queenslab.compare.report.MadeUp.solved;
import static queenslab.compare.report.MadeUp.text;
import static queenslab.compare.report.MadeUp.timeout;
import static queenslab.compare.report.Metric.FAILURES;

import java.util.Map;
import org.junit.jupiter.api.Test;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Results;

/** What a report says of each line over all the puzzles. */
class SummariesTest {
  @Test
  void runsSideBySideKeepTheirOwnLimitsAndHaveNoWinner() {
    assertThat(text(MadeUp.withOwnLimits("p", "q")))
        .contains("(a) 2.00 s 0 0 0 2 4.00 s", "(b) 5.00 s 0 0 0 2 10.0 s")
        .doesNotContain("fastest");
  }

  @Test
  void growthAndTotalsSumUpALineOverItsPuzzles() {
    CellResult[] tripling = {solved(4, 1, 1), solved(40, 3, 2), solved(92, 9, 4)};
    assertThat(
            render(counting(sizes(6, 7, 8), "a").row(0, tripling).results(), Format.MARKDOWN, null))
        .contains("| contender | time | failures | nodes |", "| a | 2.00× | 3.00× | 3.00× |");
    Results files =
        counting(files("p", "q"), "a", "b")
            .row(0, solved(92, 1, 1), timeout())
            .row(1, solved(92, 1, 2), solved(92, 1, 3.5))
            .results();
    assertThat(text(files)).contains("a 1 1 0 1 11.0 s b 2 2 0 0 5.50 s");
  }

  @Test
  void eachModelsKindsOfConstraintAreGivenAtItsLastSize() {
    CellResult mixed =
        solved(92, Map.of("constraints.alldifferent", 1L, "constraints.not-equal", 56L));
    Results results =
        counting(sizes(7, 8), "a", "b", "slow", "plain")
            .row(0, solved(40, Map.of("constraints.not-equal", 42L)), mixed)
            .row(1, timeout(), mixed)
            .row(2, solved(40, Map.of("constraints.table", 21L)), timeout())
            .row(3, solved(40, 1), solved(92, 1))
            .results();
    String first = "a and b on n = 8: 1 alldifferent and 56 not-equal";
    assertThat(text(results))
        .contains("constraints: " + first + " slow on n = 7: 21 table Verdict");
    assertThat(text(results, Metric.CONSTRAINTS)).contains(first);
    assertThat(render(results, Format.HTML, null)).contains("1 alldifferent and 56 not-equal");
    assertThat(text(results, FAILURES)).doesNotContain("alldifferent");
  }
}
