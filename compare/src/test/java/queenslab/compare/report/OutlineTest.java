package queenslab.compare.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.compare.report.MadeUp.best;
import static queenslab.compare.report.MadeUp.counting;
import static queenslab.compare.report.MadeUp.files;
import static queenslab.compare.report.MadeUp.render;
import static queenslab.compare.report.MadeUp.sizes;
import static queenslab.compare.report.MadeUp.solved;
import static queenslab.compare.report.MadeUp.text;
import static queenslab.compare.report.MadeUp.timeout;
import static queenslab.compare.report.Metric.FAILURES;
import static queenslab.compare.report.Metric.IMPROVEMENTS;
import static queenslab.compare.report.Metric.NODES;
import static queenslab.compare.report.Metric.OBJECTIVE;
import static queenslab.compare.report.Metric.TIME;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queenslab.compare.report.document.Document;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.compare.results.Status;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Objective;

/** What a report says of given results. */
class OutlineTest {
  private static final Results PAIR =
      counting(sizes(7, 8), "fc", "ac")
          .row(0, solved(40, 80, 0.5), solved(92, 1324, 1.5))
          .row(1, solved(40, 70, 1), solved(92, 289, 4))
          .results();

  @Test
  void severalMetricsShareOneTableEitherWayRound() {
    assertThat(text(PAIR, FAILURES, NODES))
        .contains(
            "n = 7 n = 8 contender failures nodes failures nodes solutions 40 92 fc 80 160 1,324"
                + " 2,648 ac 70* ");
    assertThat(render(PAIR, Format.TABLE, true, FAILURES, NODES))
        .contains(
            "fc ac n solutions failures nodes failures nodes 7 40 ",
            " 8 92 1,324 2,648 289* 578* ");
    assertThat(render(PAIR, Format.MARKDOWN, true, FAILURES, TIME))
        .contains(
            "| n | solutions | fc: failures | fc: time | ac: failures | ac: time |",
            "| 8 | 92 | 1,324 | **1.50 s** | **289** | 4.00 s |");
    assertThat(render(PAIR, Format.LATEX, true, FAILURES, NODES))
        .contains("\\multicolumn{2}{c}{fc}", "8 & 92 & 1,324 & 2,648 & \\textbf{289}");
  }

  @Test
  void csvKeepsItsColumnsUnlessTransposed() {
    assertThat(render(PAIR, Format.CSV, null, FAILURES, TIME))
        .isEqualTo(render(PAIR, Format.CSV, null));
    assertThat(render(PAIR, Format.CSV, true, FAILURES, NODES))
        .isEqualTo(
            "n,fc: failures,fc: nodes,ac: failures,ac: nodes\n"
                + "7,80,160,70,140\n"
                + "8,1324,2648,289,578\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"TABLE", "MARKDOWN", "CSV", "LATEX", "JSON", "HTML"})
  void everyFormatHasTheSameNumbersInEveryLocale(Format format) {
    String usual = render(PAIR, format, null);
    assertThat(usual).contains("92");
    Locale before = Locale.getDefault();
    try {
      for (String language : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(render(PAIR, format, null)).isEqualTo(usual);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aWrongContenderWinsNothingAndHasASectionUnderTheVerdict() {
    Results results =
        counting(sizes(8), "quick", "slow", "slower")
            .row(0, solved(91, 1, 1))
            .row(1, solved(92, 2, 2))
            .row(2, solved(92, 3, 8))
            .results();
    Document.Section verdict = new Outline(new Report(results, Layout.DEFAULT)).verdict();
    assertThat(verdict.headline()).isEqualTo("Verdict: disagree");
    assertThat(verdict.blocks())
        .last()
        .isInstanceOfSatisfying(
            Document.Section.class,
            section -> assertThat(section.headline()).startsWith("quick fails on n = 8"));
    assertThat(text(results)).contains("quick WRONG: 91", "On n = 8, slow was fastest");
  }

  @Test
  void aGreaterValueWinsWhenMaximisingAndAStoppedRunKeepsItsFigures() {
    Objective steps = Objective.of(Objective.Direction.MAXIMIZE, Objective.Measure.STEPS);
    Results results =
        new MadeUp(Goal.FIRST, steps, sizes(8), 10, "cut", "all")
            .row(0, best(Status.FAILURE_LIMIT, null, 22, 24))
            .row(1, best(Status.COMPLETE, 26L, 26))
            .results();
    assertThat(text(results, OBJECTIVE, IMPROVEMENTS, FAILURES))
        .contains("cut 24 2 50 all 26 proved* ", "On n = 8: optimum 26, proved by all.");
  }

  @Test
  void aBoardThatMeetsAnothersBoundIsTheOptimum() {
    Objective steps = Objective.of(Objective.Direction.MAXIMIZE, Objective.Measure.STEPS);
    MadeUp results =
        new MadeUp(Goal.FIRST, steps, sizes(30), 10, "lucky", "wise")
            .row(1, best(Status.TIMEOUT, 26L, 22));
    assertThat(text(results.row(0, best(Status.TIMEOUT, null, 24)).results()))
        .contains("On n = 30: bound 26, by wise.");
    assertThat(text(results.row(0, best(Status.TIMEOUT, null, 26)).results()))
        .contains("On n = 30: optimum 26, since a board meets the bound of wise.");
  }

  @Test
  void seedsFoldIntoAMedianAndRangeInWhichALimitIsTheWorst() {
    assertThat(seeds(solved(92, 9), solved(92, 2), solved(92, 4)))
        .contains("Luck (3 seeds) 4 (2–9)");
    assertThat(seeds(timeout(), solved(92, 2), solved(92, 4)))
        .contains("Luck (3 seeds) 4 (2–limit)");
    assertThat(seeds(timeout(), solved(92, 2), timeout()))
        .contains("Luck (3 seeds) limit (2–limit)");
    assertThat(seeds(solved(91, 9), solved(92, 2), solved(92, 4))).contains("Luck (3 seeds) WRONG");
  }

  private static String seeds(CellResult first, CellResult second, CellResult third) {
    Results results =
        counting(sizes(8), "Luck:seed=1", "Luck:seed=2", "Luck:seed=3")
            .row(0, first)
            .row(1, second)
            .row(2, third)
            .results();
    return text(results, FAILURES);
  }

  @Test
  void aCounterIsAMetricAndALastColumnThatIsEmptyWhereAnEngineLacksIt() {
    Map<String, Long> counters =
        Map.of(
            "checks",
            1L,
            "backtracks",
            2L,
            "depth",
            3L,
            "propagations",
            4L,
            "variables",
            5L,
            "constraints",
            6L);
    Results results =
        counting(sizes(8), "all", "few")
            .row(0, solved(92, counters))
            .row(1, solved(92, Map.of("checks", 9L, "depth", 8L)))
            .results();
    assertThat(render(results, Format.CSV, null))
        .contains(
            ",improvements,checks,backtracks,depth,propagations,variables,constraints,steps,restarts\n",
            ",1,2,3,4,5,6,,\n")
        .endsWith(",9,,8,,,,,\n");
    assertThat(
            text(
                results,
                Metric.CHECKS,
                Metric.BACKTRACKS,
                Metric.DEPTH,
                Metric.PROPAGATIONS,
                Metric.VARIABLES,
                Metric.CONSTRAINTS))
        .contains("all 1* 2 3 4 5 6 few 9 n/a 8 n/a n/a n/a ");
  }

  @Test
  void memoryIsTheResidentPeakOfTheTimedRuns() {
    assertThat(text(PAIR, Metric.MEMORY)).contains("peak memory", "fc 3.00 MB 3.00 MB ac");
    assertThat(render(PAIR, Format.CSV, true, Metric.MEMORY))
        .startsWith("n,fc: memory_bytes,ac: memory_bytes\n7,3145728,");
    assertThat(new Layout(List.of(Metric.MEMORY), Optional.empty()).wantsTime()).isTrue();
  }

  @Test
  void aLegendExplainsOnlyWhatAppears() {
    assertThat(text(PAIR, FAILURES))
        .contains(
            "289* * marks the best on a puzzle. A failure is a dead end of the search tree. On n ="
                + " 8");
    assertThat(text(PAIR)).contains("Ratios are to fc").doesNotContain("±", "conflict", "A node");
    Results alone =
        counting(sizes(8), "fc", "ac").row(0, solved(92, 1, 1, 2, 3)).row(1, timeout()).results();
    assertThat(text(alone, TIME))
        .contains("fc 2.00 s* ac –", "– reached a limit.")
        .doesNotContain("n/a");
    assertThat(text(counting(sizes(8), "fc").row(0, solved(92, 1)).results(), FAILURES))
        .doesNotContain("*");
    assertThat(text(alone)).contains("± is half").doesNotContain("Ratios");
  }

  @Test
  void aTexFileHasPlainCaptionsAndLabelsThatBearItsName() {
    assertThat(
            new String(
                Format.render(new Report(PAIR, Layout.DEFAULT), Path.of("out/fc.tex")), UTF_8))
        .contains(
            "\\caption{Counting all boards: median time}\n\\label{tab:fc}\n",
            "\\caption{Counting all boards: failures}\n\\label{tab:fc-2}\n");
  }

  @Test
  void puzzlesWithGivensAreDrawnAndOtherwiseTheDistinctBoards() {
    Results givens =
        counting(
                List.of(
                    new Instance("", 4, 1, 1, "", List.of(".Q..", "x...", "....", "...."), null)),
                "fc")
            .row(0, solved(1, 1))
            .results();
    assertThat(Pictures.of(new Report(givens, Layout.DEFAULT)).orElseThrow().pictures())
        .containsExactly(
            new Document.Picture(givens.instance(0).drawing(), "n = 4", "1 queen, 1 blocked"));
    Results empty = counting(sizes(4), "fc").row(0, solved(2, 1)).results();
    Reference both = new Reference(0, 2, null, List.of(Board.of(1, 3, 0, 2), Board.of(2, 0, 3, 1)));
    Results known =
        new Results(
            empty.experiment(),
            empty.shard(),
            empty.machines(),
            empty.cells(),
            List.of(both),
            List.of(),
            List.of());
    assertThat(Pictures.of(new Report(known, Layout.DEFAULT)).orElseThrow().pictures())
        .extracting(Document.Picture::about)
        .containsExactly("stands for 2 boards");
  }

  @Test
  void aSpreadsheetTakesNoNameForAFormula() {
    assertThat(
            render(counting(files("=1+2"), "fc").row(0, solved(92, 1)).results(), Format.CSV, null))
        .contains("\n'=1+2,8,fc,");
  }
}
