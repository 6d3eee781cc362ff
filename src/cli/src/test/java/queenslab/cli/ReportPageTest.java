package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Browser.Shared.class)
class ReportPageTest {
  private final Browser browser;

  @TempDir private Path folder;

  ReportPageTest(Browser browser) {
    this.browser = browser;
  }

  @AfterEach
  void thePageWorkedOfflineAndWithoutErrors() {
    assertThat(browser.complaints()).isEmpty();
  }

  private void compare(String line) {
    Run.compare(line + " -o", folder.resolve("page.html"));
    browser.open(folder.resolve("page.html"));
  }

  /** The items of the series with this name in a chart. */
  private static String items(int chart, String name) {
    return "charts[%d].chart.getOption().series.filter((each) => each.name === '%s').flatMap((each) => each.data)"
        .formatted(chart, name);
  }

  @Test
  void sizesAreChartedAndSortingLeavesTheSolutionsOnTop() {
    compare("propagate:fc,ac backtrack -n 4..8");
    assertThat(browser.texts(".verdict h2")).containsExactly("Verdict: agree");
    assertThat(browser.texts(".chart svg"))
        .hasSize(2)
        .allMatch(svg -> svg.contains("propagate:ac"));
    assertThat(browser.script("return " + items(1, "backtrack") + ".at(-1).value"))
        .isEqualTo("[8, 644]");
    assertThat(browser.texts(".gallery figure")).hasSize(12);
    browser.click("th button");
    assertThat(browser.texts("td:first-child").subList(0, 4))
        .containsExactly("solutions", "backtrack", "propagate:ac", "propagate:fc");
    browser.resize(360);
    assertThat(
            browser.script("drawAll(); return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
  }

  @Test
  void aPuzzleWithGivensIsDrawnAndNoOther() {
    compare("backtrack -n 6 --queen 1,2 --block 2,1 --block 3,3");
    assertThat(browser.texts(".gallery figure")).containsExactly("n = 61 queen, 2 blocked");
    assertThat(browser.script("return document.querySelector('.gallery svg').outerHTML"))
        .contains("viewBox=\"0 0 180 180\"", "M30 0m7 25", "M0 30m9 9", "M60 60m9 9");
  }

  @Test
  void unsolvedPuzzlesStandBeyondTheLimitAndSettledOnesAreNamed() throws IOException {
    Path clash = Files.writeString(folder.resolve("clash.txt"), "Q...\n.Q..\n....\n....\n");
    Path easy = Files.writeString(folder.resolve("easy.txt"), "n = 6");
    String line =
        "backtrack backtrack:grid --goal first --file %s --file %s --file %s"
            .formatted(Needs.example("hard/blocked-30-700-1.param"), clash, easy);
    compare(line + " --time-limit 100ms");
    assertThat(browser.texts(".chart svg"))
        .hasSize(2)
        .allMatch(svg -> svg.contains("limit 100 ms"));
    assertThat(browser.script("return " + items(1, "satisfiable") + ".map((item) => item.tip)"))
        .doesNotContain("blocked");
    String unsolved = items(1, "unsolved by one or both");
    assertThat(browser.script("return " + unsolved + "[0].value.map((value) => value > 0.1)"))
        .isEqualTo("[true, true]");
    assertThat(browser.texts("#charts figcaption"))
        .containsOnly(
            "A cross is unsolved (timeout). Not drawn: clash.txt (settled by the givens, with no"
                + " search).");
    compare(line + " --failure-limit 100");
    assertThat(browser.script("return " + unsolved + ".map((item) => item.tip)"))
        .startsWith("[blocked-30-700-1.param: unsolved, failure-limit against");
  }

  @Test
  void runsSideBySideEachHaveTheirLimitLine() {
    String line = "backtrack --goal first --file " + Needs.example("hard/blocked-30-700-1.param");
    Run.compare(line + " --time-limit 5ms -o", folder.resolve("a.json"));
    Run.compare(line + " --time-limit 20ms -o", folder.resolve("b.json"));
    Path page = folder.resolve("both.html");
    Run.queens("report", folder.resolve("a.json"), folder.resolve("b.json"), "-o", page);
    browser.open(page);
    assertThat(browser.texts(".chart svg"))
        .hasSize(2)
        .allSatisfy(svg -> assertThat(svg).contains("limit 5 ms", "limit 20 ms"));
  }

  @Test
  void aCrowdIsSplitIntoPanelsWhoseLinesCanBeNamedHiddenAndPrinted() throws Exception {
    compare(
        "choco:alldiff,mixed,dual:fc,bc,ac:input-order,first-fail:min,median -n 4,5 --goal count"
            + " --metric failures --transpose");
    assertThat(browser.texts("#charts h3"))
        .hasSize(9)
        .contains("choco:alldiff:fc", "choco:dual:ac");
    assertThat(
            browser.script(
                "return [...new Set(charts.map(({chart}) => new"
                    + " Set(chart.getOption().series.map((each) => each.color)).size))]"))
        .isEqualTo("[4]");
    browser
        .pointAt(
            "const {chart} = charts[0]; return [chart.getDom(), ...chart.convertToPixel('grid',"
                + " [4.1, 2])]")
        .perform();
    Run.await("the tooltip shows", () -> !browser.texts(".tooltip div div").isEmpty());
    assertThat(browser.texts(".tooltip div div"))
        .hasSize(4)
        .contains("choco:alldiff:fc:input-order:min on n = 4: 4");

    browser
        .pointAt(
            "return [[...document.querySelectorAll('.chart text')].find((text) => text.textContent"
                + " === 'input-order:min'), 9, 6]")
        .click()
        .perform();
    browser.resize(680);
    browser.emulate("print", "light");
    browser.script("dispatchEvent(new Event('resize')); dispatchEvent(new Event('beforeprint'))");
    assertThat(
            browser.script(
                "return charts[0].chart.getOption().legend[0].selected['input-order:min']"))
        .isEqualTo("false");
    assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
    assertThat(browser.script("return document.body.innerText"))
        .contains("choco:dual:ac:first-fail:median");
    List<String> headings = browser.texts(".paper th");
    assertThat(headings.stream().filter(text -> text.startsWith("choco:"))).hasSize(36);
  }

  @Test
  void theBestValueIsPlottedAgainstTimeWithTheBound() {
    compare("backtrack choco -n 6,8 --minimize distance");
    assertThat(browser.texts(".chart svg").get(0)).contains("distance", "time", "optimum 20");
    assertThat(
            browser.script(
                "return "
                    + items(0, "backtrack")
                    + ".filter((item) => item.tip).map((item) => item.value[1])"))
        .isEqualTo("[22, 20]");
    assertThat(browser.texts(".gallery figcaption").get(0)).startsWith("value 20");
    browser.click("#charts option");
    assertThat(browser.texts(".chart svg").get(0)).contains("optimum 12");
  }

  @Test
  void aSavedChartStandsAloneOnWhiteAndUsersNamesStayText() throws IOException {
    String name = "<img src=x> & {a|b}";
    Path page = folder.resolve("page.html");
    Run.queens(
        "report",
        ReportFormatsTest.awkwardResults(folder),
        "--name",
        "backtrack=" + name,
        "-o",
        page);
    browser.open(page);
    assertThat(browser.texts("#charts h2")).containsExactly("Cactus plot", "Pairwise");
    assertThat(browser.texts("td")).contains(ReportFormatsTest.AWKWARD, name);
    assertThat(browser.texts("img")).isEmpty();

    browser.emulate("screen", "dark");
    browser.script(
        "drawAll(); HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }");
    browser.click("#charts button");
    String svg =
        URLDecoder.decode(browser.script("return saved").split(",", 2)[1], StandardCharsets.UTF_8);
    assertThat(svg).contains("fill=\"#ffffff\"").doesNotContain("#0d1117");
    browser.open(Files.writeString(folder.resolve("chart.svg"), svg));
    assertThat(browser.texts("text"))
        .contains(
            "Cactus plot",
            "N-Queens: Finding a first board",
            "time",
            "puzzles, easiest first",
            name);
  }
}
