package queenslab.compare.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.report.MadeUp.best;
import static queenslab.compare.report.MadeUp.counting;
import static queenslab.compare.report.MadeUp.files;
import static queenslab.compare.report.MadeUp.render;
import static queenslab.compare.report.MadeUp.sizes;
import static queenslab.compare.report.MadeUp.solved;
import static queenslab.compare.report.MadeUp.timeout;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;
import queenslab.compare.report.chart.Chart.Entry;
import queenslab.compare.report.chart.Chart.Line;
import queenslab.compare.report.chart.Chart.Plot;
import queenslab.compare.report.chart.Chart.Point;
import queenslab.compare.report.chart.Chart.Rule;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Status;
import queenslab.core.Goal;
import queenslab.core.Objective;

/** What the charts show, and what their notes say of it. */
class ChartsTest {
  private static final Objective DISTANCE =
      Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE);

  private static Report report(MadeUp results, Metric... metrics) {
    return new Report(results.results(), new Layout(List.of(metrics), Optional.empty()));
  }

  private static Plot plot(MadeUp results, Metric... metrics) {
    return new Charts(report(results, metrics)).forFile().get(0).plots().get(0);
  }

  private static CellResult stopped(Status status, Map<String, Long> counters) {
    return new CellResult(status, 0, 0, null, null, counters, null, "", "", null, null);
  }

  @Test
  void aPointStandsAtItsFigureOnTheLabelledScale() {
    Plot plot =
        plot(
            counting(sizes(7, 8), "fc").row(0, solved(40, 10, 0.002), solved(92, 1000, 0.1)),
            Metric.FAILURES);
    assertThat(plot.y().labels()).containsExactly("10", "100", "1,000");
    assertThat(plot.x().labels()).containsExactly("7", "8");
    assertThat(plot.lines().get(0).marks())
        .containsExactly(
            new Point(7, plot.y().min(), false, "fc on n = 7: 10"),
            new Point(8, plot.y().max(), false, "fc on n = 8: 1,000"));
    assertThat(plot.note()).isEmpty();
  }

  @Test
  void unsolvedRunsHaveALaneEachBeyondTheLimit() {
    Plot plot =
        plot(
            counting(sizes(7, 8), "a", "b")
                .row(0, solved(40, 1, 0.1), timeout())
                .row(1, solved(40, 1, 0.2), timeout()));
    assertThat(plot.y().labels()).containsExactly("100 ms", "1 s", "10 s");
    assertThat(plot.rules()).containsExactly(new Rule(1, "limit 10 s"));
    assertThat(plot.lines())
        .extracting(line -> line.marks().get(1).y())
        .doesNotHaveDuplicates()
        .allMatch(y -> y > plot.y().band() && y < plot.y().max());
    assertThat(plot.note()).isEqualTo("A mark in the shaded band is unsolved (timeout).");
  }

  @Test
  void runsSideBySideEachHaveTheirLimit() {
    Report both = new Report(MadeUp.withOwnLimits("p"), Layout.DEFAULT);
    assertThat(new Charts(both).forFile().get(0).plots().get(0).rules())
        .extracting(Rule::label)
        .containsExactly("limit 2 s", "limit 5 s");
  }

  @Test
  void aContenderThatCountsNoFailuresIsNotUnsolvedInTheirChart() {
    MadeUp results =
        counting(sizes(7, 8), "cp", "sat")
            .row(0, solved(40, 5), stopped(Status.TIMEOUT, Map.of("failures", 9L)))
            .row(
                1,
                solved(40, Map.of("conflicts", 3L)),
                stopped(Status.TIMEOUT, Map.of("conflicts", 9L)));
    Plot plot = plot(results, Metric.FAILURES);
    assertThat(plot.lines()).extracting(Line::name).containsExactly("cp");
    assertThat(plot.lines().get(0).marks())
        .extracting(mark -> mark.y() > plot.y().band())
        .containsExactly(false, true);
    assertThat(plot.note()).endsWith("No point for sat (no figure for failures).");
  }

  @Test
  void aModelHasItsSizeEvenIfItsSearchIsStopped() {
    Plot plot =
        plot(
            counting(sizes(8), "sat").row(0, stopped(Status.TIMEOUT, Map.of("variables", 64L))),
            Metric.VARIABLES);
    assertThat(plot.lines().get(0).marks())
        .containsExactly(new Point(8, 64, false, "sat on n = 8: 64"));
    assertThat(plot.y().min()).isZero();
  }

  @Test
  void aNoteNamesJustThePointsThatAreMissing() {
    MadeUp results =
        counting(sizes(7, 8), "a", "b", "c")
            .row(0, solved(40, 0), solved(92, 0))
            .row(1, solved(40, 0), solved(92, 5))
            .row(2, solved(40, 3), solved(93, 5));
    assertThat(plot(results, Metric.FAILURES).note())
        .isEqualTo(
            "No point for a (solved with 0 failures). No point for b on n = 7 (solved with 0"
                + " failures). No point for c on n = 8 (WRONG).");
  }

  @Test
  void aCactusPlotRanksEachContendersPuzzlesAndCountsThoseThatTookNoWork() {
    MadeUp results =
        counting(files("p", "q", "r", "s"), "a", "b")
            .row(0, timeout(), solved(92, 100), solved(92, 0), solved(92, 10))
            .row(1, solved(92, 1), solved(92, 1), solved(92, 1), solved(92, 1));
    assertThat(plot(results, Metric.FAILURES).lines().get(0).marks())
        .extracting(point -> point.x() + " " + point.tip())
        .containsExactly("2.0 a on s: 10", "3.0 a on q: 100", "4.0 a on p: unsolved, timeout");
    assertThat(new Charts(report(results)).forPage().pairs().sides().get(0).entries())
        .extracting(Entry::at)
        .endsWith(2.0, null, 1.0);
  }

  @Test
  void aLineEndsInAProofOnlyIfItsSearchFinished() {
    MadeUp results =
        new MadeUp(Goal.FIRST, DISTANCE, sizes(8), 10, "cut", "all", "none")
            .row(0, best(Status.TIMEOUT, 0L, 30, 22))
            .row(1, best(Status.COMPLETE, 20L, 24, 20))
            .row(2, timeout());
    Plot plot = plot(results);
    assertThat(plot.lines().get(0).marks()).noneMatch(Point::proof);
    assertThat(plot.lines().get(1).marks())
        .last()
        .isEqualTo(new Point(1, 20, true, "all: 20 proved after 10.0 s"));
    assertThat(plot.rules()).containsExactly(new Rule(20, "optimum 20, proved by all"));
    assertThat(plot.x().name()).contains("cold run");
    assertThat(plot.note()).contains("A large ring marks", "No line for none (found no board).");
    assertThat(render(results.results(), Format.MARKDOWN, null))
        .containsSubsequence(
            "On n = 8: optimum 20, proved by all",
            "Verdict: inconclusive",
            "cut: timeout",
            "A board's distance is",
            "500 ms",
            "after any warm-up");
  }

  @Test
  void aProofIsNeverDrawnBeforeItsLastBoard() {
    long[] elevenSeconds = {40, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20};
    MadeUp results =
        new MadeUp(Goal.FIRST, DISTANCE, sizes(8), 10, "a")
            .row(0, best(Status.COMPLETE, 20L, elevenSeconds));
    assertThat(plot(results).lines().get(0).marks()).extracting(Point::x).isSorted();
  }

  @Test
  void aLineBreaksWhereItIsWrong() {
    MadeUp results =
        counting(sizes(4, 5, 6, 7), "a")
            .row(0, solved(2, 1), solved(10, 2), solved(5, 3), solved(40, 4));
    assertThat(plot(results, Metric.FAILURES).lines().get(0).paths())
        .singleElement()
        .satisfies(path -> assertThat(path).extracting(Point::x).containsExactly(4.0, 5.0));
  }

  @Test
  void theMethodOfASingleRunSaysThatTheFirstSampleIsAWarmOne() {
    assertThat(
            render(
                counting(sizes(8), "a").row(0, solved(92, 1, 1)).results(), Format.MARKDOWN, null))
        .contains("the table gives the time of a warm run");
  }

  @Test
  void aDistantBoundIsNamedAndNotDrawn() {
    MadeUp far =
        new MadeUp(Goal.FIRST, DISTANCE, sizes(30), 10, "a", "b")
            .row(0, best(Status.TIMEOUT, 0L, 260, 250))
            .row(1, best(Status.TIMEOUT, 30L, 254));
    assertThat(plot(far).y().min()).isGreaterThan(240);
    assertThat(plot(far).rules()).isEmpty();
    assertThat(plot(far).note()).contains("Off the scale: bound 30, by b.").doesNotContain("ring");
    assertThat(plot(far.row(0, best(Status.TIMEOUT, 244L, 260, 250))).rules())
        .containsExactly(new Rule(244, "bound 244, by a"));
  }

  @Test
  void aReportDefinesTheTermsThatAreUsed() {
    MadeUp results = counting(sizes(8), "a");
    assertThat(render(results.row(0, solved(92, 1, 1)).results(), Format.MARKDOWN, null))
        .contains("warm-up", "A node is", "A failure is")
        .doesNotContain("conflict");
    assertThat(
            render(
                results.row(0, solved(92, Map.of("conflicts", 1L))).results(),
                Format.MARKDOWN,
                null))
        .contains("dead ends that it learns from")
        .doesNotContain("warm-up", "A node");
  }

  @Test
  void aFileDrawsEachChosenMetricAndIsTheSameEveryTime() throws Exception {
    Report report =
        report(
            counting(sizes(7, 8), "<a> & b").row(0, solved(40, 10, 1), timeout()),
            Metric.FAILURES,
            Metric.MEMORY,
            Metric.CHECKS);
    String svg = Format.SVG.render(report);
    DocumentBuilderFactory offline = DocumentBuilderFactory.newInstance();
    offline.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    assertThat(
            offline
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getElementsByTagName("desc")
                .item(0)
                .getTextContent())
        .contains(
            "failures against n, for <a> & b.", "memory in MB against n", "(no figure for checks)");
    assertThat(Format.render(report, Path.of("a.pdf")))
        .startsWith("%PDF".getBytes(UTF_8))
        .isEqualTo(Format.render(report, Path.of("b.pdf")));
  }
}
