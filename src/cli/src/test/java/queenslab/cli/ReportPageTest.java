package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

/** What only a browser can show. ChartsTest and OutlineTest have what the pages say. */
@ExtendWith(Browser.Shared.class)
@ResourceLock("browser")
class ReportPageTest {
  private static final String FITS = "return document.documentElement.scrollWidth <= innerWidth";

  /** The words of tables that are split over two lines. */
  private static final String BROKEN_WORDS =
      """
      const broken = [];
      for (const cell of document.querySelectorAll('td, th')) {
        const text = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode();
        for (const word of text?.data.matchAll(/[a-z]+/gi) ?? []) {
          const range = new Range();
          range.setStart(text, word.index);
          range.setEnd(text, word.index + word[0].length);
          if (range.getClientRects().length > 1) broken.push(word[0]);
        }
      }
      return broken;
      """;

  /** The texts of a picture that cross its edge or another text. */
  private static final String OVERPRINTED =
      """
      const edge = document.documentElement.viewBox.baseVal;
      const boxes = [...document.querySelectorAll('text')].map((text) => [text.textContent, text.getBoundingClientRect()]);
      const cross = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return boxes.filter(([, a]) => a.right > edge.width || a.bottom > edge.height || boxes.some(([, b]) => cross(a, b))).map(([words]) => words);
      """;

  private final Browser browser;
  @TempDir private Path folder;

  ReportPageTest(Browser browser) {
    this.browser = browser;
  }

  @AfterEach
  void thePageWorkedOfflineAndWithoutErrors() {
    assertThat(browser.complaints()).isEmpty();
  }

  private void compare(String line, Object... more) {
    Path page = folder.resolve("page.html");
    Run.compare(line, Stream.concat(Stream.of(more), Stream.of("-o", page)).toArray());
    browser.open(page);
  }

  /** A script for the marks that a chart has drawn under this name. */
  private static String marks(int chart, String name) {
    return "charts[%d].chart.getOption().series.filter((each) => each.name === '%s' && each.type === 'scatter').flatMap((each) => each.data)"
        .formatted(chart, name);
  }

  private void pointAt(int chart, String place) throws Exception {
    browser
        .pointAt(
            "const {chart} = charts[%d]; return [chart.getDom(), ...chart.convertToPixel('grid', %s)]"
                .formatted(chart, place))
        .perform();
    Run.await("the tooltip shows", () -> !browser.texts(".tooltip div div").isEmpty());
  }

  @Test
  void aCrowdWithAWrongProgramWorksByPointerAndKeyboardOnAPhoneAndOnPaper() throws Exception {
    compare(
        "propagate:fc,ac:input-order,first-fail:min,median backtrack:scan,bits,grid -n 4..9 --goal"
            + " count --metric failures,nodes --transpose --command",
        "expr {n} + 100");
    assertThat(browser.texts(".verdict h2")).containsExactly("Verdict: disagree");
    assertThat(browser.texts("#charts h3")).hasSize(4).contains("Nodes, panel 2 of 2");
    assertThat(browser.script("return " + marks(1, "backtrack:scan") + "[4].tip"))
        .isEqualTo("backtrack:scan on n = 8: 644");
    pointAt(0, "[4.1, 2]");
    assertThat(browser.texts(".tooltip div div"))
        .hasSize(6)
        .contains("propagate:fc:input-order:min on n = 4: 4");

    browser.script("document.querySelector('#charts header button').focus()");
    browser.press(Keys.TAB, Keys.ENTER);
    assertThat(browser.texts(":focus[aria-pressed=false]"))
        .containsExactly("propagate:fc:input-order:min");
    assertThat(browser.script("return " + marks(0, "propagate:fc:input-order:min")))
        .isEqualTo("[]");

    browser.script("document.querySelector('th button').click()");
    browser.click("th button");
    assertThat(browser.texts("td:first-child")).startsWith("9", "8");
    assertThat(browser.texts(".verdict h3").get(0)).startsWith("expr {n} + 100 fails on n = 4");

    browser.resize(360);
    assertThat(browser.script("drawAll();" + FITS)).isEqualTo("true");
    browser.resize(680);
    browser.emulate("print", "light");
    assertThat(browser.script("dispatchEvent(new Event('beforeprint'));" + FITS)).isEqualTo("true");
    assertThat(browser.script(BROKEN_WORDS)).isEqualTo("[]");
    List<String> pages = browser.printedPages();
    assertThat(pages)
        .filteredOn(page -> page.matches("(?s).*\\n\\d propagate:.*"))
        .hasSizeGreaterThan(1)
        .allMatch(page -> page.contains("n contender solutions failures"));
    assertThat(pages).noneMatch(page -> page.contains("import "));
  }

  @Test
  void unsolvedPuzzlesStayInViewAndASavedChartStandsAlone() throws Exception {
    String name = "<img src=x> & {a|b}";
    Path clash = Files.writeString(folder.resolve("clash.txt"), "Q...\n.Q..\n....\n...x\n");
    Path easy = Files.writeString(folder.resolve("easy.txt"), "n = 6");
    compare(
        "backtrack backtrack:grid --goal first --failure-limit 100 --metric failures",
        "--file",
        Needs.example("hard/blocked-30-700-1.param"),
        "--file",
        clash,
        "--file",
        easy,
        "--name",
        "backtrack:grid=" + name);
    assertThat(browser.texts(".chart svg")).hasSize(2).allMatch(svg -> svg.contains("limit 100"));
    assertThat(browser.texts("#charts figcaption"))
        .containsExactly(
            "A mark in the shaded band is unsolved (failure-limit). No point for backtrack and "
                + name
                + " on clash.txt (settled by the givens, with no search).",
            "The mark in the corner stands for blocked-30-700-1.param. No point for clash.txt"
                + " (settled by the givens, with no search).");
    String height = "charts[0].chart.convertToPixel('grid', %s.at(-1).value)[1]";
    assertThat(
            browser.script(
                "return Math.abs(%s - %s) >= 9"
                    .formatted(
                        height.formatted(marks(0, "backtrack")), height.formatted(marks(0, name)))))
        .isEqualTo("true");

    String band =
        "return getComputedStyle(document.querySelector('.chart [fill=\"#cf222e\"]')).fillOpacity";
    pointAt(0, marks(0, "backtrack") + "[0].value");
    assertThat(browser.script("charts[0].chart.getZr().flush();" + band)).isEqualTo("0.1");
    assertThat(browser.texts("td, .legend button")).contains(name);
    assertThat(browser.texts("img")).isEmpty();
    assertThat(browser.texts(".gallery figure"))
        .hasSize(2)
        .contains("clash.txt2 queens, 1 blocked");
    // The blocked corner is dark all over, which shows at any size.
    assertThat(browser.texts(".gallery figure:nth-child(2) [d^='M90 90h30v30'][fill='#4a4f57']"))
        .isNotEmpty();

    browser.emulate("screen", "dark");
    browser.script("drawAll()");
    assertThat(openSavedChart()).contains("fill=\"#ffffff\"").doesNotContain("#0d1117");
    assertThat(browser.texts("text"))
        .contains(
            "Cactus plot of failures",
            "N-Queens: Finding a first board",
            "puzzles, easiest first",
            name);
  }

  /** Saves the first chart, and returns the file's text. */
  private String openSavedChart() throws Exception {
    browser.script("HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }");
    browser.click("#charts header button");
    String svg = URLDecoder.decode(browser.script("return saved").split(",", 2)[1], UTF_8);
    browser.open(Files.writeString(folder.resolve("chart.svg"), svg));
    return svg;
  }

  @Test
  void aSavedChartHasThePagesLegendAndSpeaksOnlyOfTheLinesThatItShows() throws Exception {
    String wide = "W".repeat(50);
    compare(
        "backtrack:scan,bits propagate:fc,ac -n 1..9 --goal count --failure-limit 100 --metric"
            + " failures",
        "--name",
        "backtrack:bits=" + wide,
        "--name",
        "propagate:fc=" + wide + "s");
    assertThat(
            browser.script(
                "return charts[0].chart.getOption().series.filter((each) => each.type ==="
                    + " 'scatter').map((each) => each.data.at(-1).symbol).filter((symbol, at, all)"
                    + " => all.indexOf(symbol) === at).length"))
        .as("different symbols in the band")
        .isEqualTo("4");
    assertThat(browser.texts("#charts figcaption").get(0)).contains("backtrack:scan");
    browser.click(".legend button");
    String caption = browser.texts("#charts figcaption").get(0);
    assertThat(caption).contains(wide).doesNotContain("backtrack:scan");
    String symbols =
        "return [...document.querySelectorAll('%s path:last-of-type')].map((path) =>"
            + " path.getAttribute('d'))";
    String shown = browser.script(symbols.formatted(".legend [aria-pressed=true]"));

    assertThat(openSavedChart()).doesNotContain("backtrack:scan");
    assertThat(browser.script(symbols.formatted(".key"))).isEqualTo(shown);
    assertThat(String.join(" ", browser.texts("text"))).endsWith(caption);
    assertThat(browser.script(OVERPRINTED)).isEqualTo("[]");
  }

  @Test
  void whatIsWrongBreaksItsLineAndTheOnlyOneToSolveAPuzzleIsItsBest() {
    compare(
        "backtrack:scan,bits propagate:fc,bc,ac:min,max choco:fc,bc,ac:min,max -n 4..7 --goal count"
            + " --metric failures");
    assertThat(browser.texts("p"))
        .filteredOn(text -> text.startsWith("Same search tree"))
        .hasSize(1);

    compare(
        "backtrack -n 4..8 --goal count --failure-limit 500 --metric time --command",
        "sh -c 'case {n} in 4) echo 2;; 5) echo 10;; 6) echo 5;; 7) echo 40;; 8) echo 92;; esac'");
    assertThat(browser.script("return charts[0].chart.getOption().series[2].data.map(([n]) => n)"))
        .isEqualTo("[4, 5, null, 7, 8, null]");

    compare("backtrack propagate -n 8 --goal count --failure-limit 500 --metric failures");
    assertThat(browser.texts(".best")).containsExactly("292");
  }

  @Test
  void aProvedOptimumLeadsAndEndsItsLineInARing() {
    compare(
        "backtrack -n 6,8,30 --minimize distance --failure-limit 2000 --metric objective,failures");
    assertThat(browser.texts(".verdict h2"))
        .containsExactly("On n = 8: optimum 20, proved by backtrack", "Verdict: inconclusive");
    assertThat(browser.texts(".gallery figcaption").get(0)).startsWith("value 20");
    browser.click("#charts option:nth-child(2)");
    assertThat(browser.texts(".chart svg").get(0))
        .contains("distance", "time in the first, cold run", "optimum 20, proved by backtrack");
    assertThat(
            browser.script(
                "return "
                    + marks(0, "backtrack")
                    + ".map((mark) => mark.value[1] + ' ' + mark.symbolSize)"))
        .isEqualTo("[22 9, 20 9, 20 20]");
    assertThat(
            browser.script(
                "const at = "
                    + marks(0, "backtrack")
                    + "; return at[1].value[0] <= at[2].value[0]"))
        .isEqualTo("true");
    assertThat(browser.texts("#charts figcaption").get(0)).startsWith("A large ring marks");
  }
}
