package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import queenslab.compare.internal.report.Format;

class ReportFormatsTest {
  private static final String AWKWARD =
      "=1+2 <img src=x onerror=alert(1)> | \\input{x} $&_%# [a](b) 棋.txt";

  @TempDir private Path folder;

  /** Saved results over two files, one of them with an awkward name. */
  private Path awkwardResults() throws IOException {
    Path results = folder.resolve("r.json");
    Run.compare(
        "bitboard choco --goal first --file",
        Files.writeString(folder.resolve("NAME"), "n = 6"),
        "--file",
        Files.writeString(folder.resolve("other"), "n = 3"),
        "-o",
        results);
    return Files.writeString(
        results, Files.readString(results).replace("NAME", AWKWARD.replace("\\", "\\\\")));
  }

  @Test
  void usersNamesStayText() throws IOException {
    Path results = awkwardResults();
    assertThat(Run.queens("report --format csv", results).out()).contains("\n'=1+2");
    assertThat(Run.queens("report --format markdown", results).out())
        .contains("&lt;img src=x onerror=alert(1)&gt; \\| \\\\input{x} \\$&amp;\\_%\\# \\[a\\](b)");
  }

  @Test
  void latexCompiles() throws Exception {
    String latex = Needs.program("pdflatex");
    Run.queens("report", awkwardResults(), "-o", folder.resolve("a.tex"));
    Run.compare("backtrack propagate:fc,ac -n 1..9 -o", folder.resolve("b.tex"));
    Files.writeString(
        folder.resolve("main.tex"),
        "\\documentclass{article}\\usepackage{booktabs}\\begin{document}\\input{a}\\input{b}\\end{document}");
    Run run =
        Run.process(
            new ProcessBuilder(latex, "-halt-on-error", "-interaction=nonstopmode", "main.tex")
                .directory(folder.toFile()));
    assertThat(run.out()).contains("Output written on main.pdf");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void numbersAreTheSameInEveryLocale(String language) {
    Supplier<List<String>> reports =
        () ->
            Stream.of(Format.values())
                .map(
                    format ->
                        Run.queens("report src/test/resources/results-v1.json --format " + format)
                            .out())
                .toList();
    List<String> usual = reports.get();
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag(language));
      assertThat(reports.get()).isEqualTo(usual).noneMatch(String::isEmpty);
      assertThat(Run.compare("choco:bc -n 10 --goal first").exit()).isZero();
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void theReportDrawsItsChartsOfflineAndSorts() throws IOException {
    Run.compare("backtrack choco:fc,ac -n 4..8 -o", folder.resolve("sizes.html"));
    Run.queens("report", awkwardResults(), "-o", folder.resolve("files.html"));
    try (Browser browser = new Browser()) {
      browser.open(folder.resolve("sizes.html"));
      assertThat(browser.texts(".verdict h2")).containsExactly("Verdict: agree");
      assertThat(browser.texts(".chart svg"))
          .hasSize(2)
          .allMatch(chart -> chart.contains("choco:ac"));
      assertThat(browser.texts(".gallery figure")).hasSize(12);
      assertThat(browser.script("return charts[0].chart.getDataURL({type: 'svg'})"))
          .startsWith("data:image/svg+xml");
      browser.driver().findElement(By.cssSelector("th button")).click();
      assertThat(browser.texts("tbody td:first-child").subList(0, 3))
          .containsExactly("backtrack", "choco:ac", "choco:fc");
      browser.open(folder.resolve("files.html"));
      assertThat(browser.texts("#charts h2")).containsExactly("Cactus plot", "Pairwise");
      assertThat(browser.texts("td")).contains(AWKWARD);
      assertThat(browser.texts("img")).isEmpty();
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void theTracePageStepsFromTheKeyboard() throws Exception {
    Run.queens("trace 8 --all --with backtrack --with choco:ac -o", folder.resolve("trace.html"));
    try (Browser browser = new Browser()) {
      browser.open(folder.resolve("trace.html"));
      browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
      assertThat(browser.texts(".event").get(0))
          .isEqualTo("reject (2,1): attacked by (1,1) along its column");
      assertThat(browser.texts(".event").get(1)).startsWith("prune (2,1) (2,2) (3,1)");
      browser.press(Keys.END);
      assertThat(browser.texts(".progress").get(0))
          .startsWith("nodes 2057 · failures 644 · boards 92");
      browser.press(Keys.HOME, Keys.SPACE);
      Run.await(
          "it has played a little",
          () -> !browser.texts(".progress").get(0).startsWith("nodes 1 "));
      assertThat(browser.texts("#play")).containsExactly("Pause");
      assertThat(browser.complaints()).isEmpty();
    }
  }
}
