package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

@ExtendWith(Browser.Shared.class)
@ResourceLock("browser")
class TracePageTest {
  @TempDir private Path folder;

  private final Browser browser;

  TracePageTest(Browser browser) {
    this.browser = browser;
  }

  @AfterEach
  void thePageWorkedOfflineAndWithoutErrors() {
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void twoSearchesOfEightQueens() throws Exception {
    Path page = folder.resolve("trace.html");
    Run.queens("trace 8 --all --with backtrack --with choco:ac -o", page);
    browser.open(page);
    aCrossShowsItsReasonAndItsAttacker();
    aSquareThatWentEarlierHasItsReasonToo();
    nextNodeStopsOnEachFailure();
    spacePlaysEvenAfterAClick();
    aMouseHitsADiamondAndAFingerTheNearestNode();
    bothSearchesFit(1024, 700);
    bothSearchesFit(844, 390);
    bothSearchesFit(667, 320);
    bothSearchesFit(360, 800);
    browser.emulate("print", "light");
    assertThat(
            browser.script(
                "return panels.every(({list}) => list.scrollHeight <= list.clientHeight)"))
        .as("print cuts no reason off")
        .isEqualTo("true");
  }

  private void aCrossShowsItsReasonAndItsAttacker() {
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertThat(selected().get(0)).isEqualTo("reject (2,2): attacked by (1,1) along its diagonal");
    assertThat(selected().get(1)).startsWith("prune (2,1) (2,2) (3,1)");
    assertThat(drawn("attacker", 0)).isEqualTo("(1,1)");

    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertThat(selected().get(1)).startsWith("fail: ");
    askAbout(4, 6);
    assertThat(selected().get(1))
        .matches("prune .*\\(4,6\\).*: attacked by the queen on \\(3,5\\)");
    assertThat(drawn("chosen", 1)).isEqualTo("(4,6)");
    assertThat(drawn("attacker", 1)).isEqualTo("(3,5)");
  }

  private void askAbout(int row, int column) {
    browser
        .pointAt(
            """
            const {board} = panels[1];
            const middle = (line) => COORDINATES + (line - 0.5) * (board.clientWidth - COORDINATES) / puzzle.size;
            return [board, middle(%d), middle(%d)];
            """
                .formatted(column, row))
        .click()
        .perform();
  }

  private void aSquareThatWentEarlierHasItsReasonToo() {
    askAbout(8, 8);
    assertThat(selected().get(1))
        .matches("at node 2: prune .*: attacked by the queen on \\(1,1\\)");
    assertThat(drawn("chosen", 1)).isEqualTo("(8,8)");
    assertThat(drawn("attacker", 1)).isEqualTo("(1,1)");
    askAbout(2, 7);
    assertThat(selected().get(1)).isEqualTo("at node 3: place a queen on (2,3)");
    assertThat(browser.texts(".reasons button"))
        .filteredOn(line -> line.startsWith("at node"))
        .hasSize(1);
  }

  private void nextNodeStopsOnEachFailure() {
    String ends =
        browser.script(
            """
            const ends = [[], []];
            actions.Home();
            for (let node = 0; node < 30; node++) {
              control("next-node").click();
              panels.forEach(({selected}, i) => selected.reason.kind === "fail" && ends[i].push(node));
            }
            return panels.map(({nodes}, i) => ends[i].length + " of "
              + nodes.slice(0, 30).filter(({end}) => end === "fail").length).join();
            """);
    assertThat(ends).matches("([1-9]\\d*) of \\1,([1-9]\\d*) of \\2");
  }

  private void spacePlaysEvenAfterAClick() throws Exception {
    browser.click("#start");
    browser.press(Keys.SPACE);
    Run.await(
        "it has played a little", () -> !browser.texts(".progress").get(0).startsWith("nodes 1 "));
    assertThat(browser.texts("#play")).containsExactly("Pause");

    browser.click("#start");
    browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.SPACE);
    assertThat(browser.texts("#play"))
        .as("Space presses a button that Tab reached")
        .containsExactly("Play");
    assertThat(selected().get(1)).isEqualTo("prune nothing");
  }

  private void aMouseHitsADiamondAndAFingerTheNearestNode() {
    browser.press(Keys.END);
    assertThat(browser.texts(".progress").get(0))
        .startsWith("nodes 2057 · failures 644 · boards 92");
    browser
        .pointAt(
            "const [{tree, place, diamonds}] = panels; const [x, y] = place(diamonds[0]);"
                + "return [tree, x - 1, y - 1]")
        .click()
        .perform();
    assertThat(selected().get(0)).isEqualTo("board: 1 5 8 6 3 7 2 4");

    screen(360, 800);
    browser.press(Keys.END);
    List<?> target =
        (List<?>)
            browser
                .driver()
                .executeScript(
                    """
                    const {tree, place, diamonds, nodes, reach} = panels[1];
                    const apart = (a, b) => Math.hypot(place(a)[0] - place(b)[0], place(a)[1] - place(b)[1]);
                    const id = nodes.findIndex((node) => node.end === "fail"
                      && diamonds.some((diamond) => apart(node, diamond) < reach / 2));
                    const {left, top} = tree.getBoundingClientRect();
                    return [left + place(nodes[id])[0], top + place(nodes[id])[1], id + 1];
                    """);
    touch("touchStart", List.of(Map.of("x", target.get(0), "y", target.get(1))));
    touch("touchEnd", List.of());
    assertThat(browser.texts(".progress").get(1)).startsWith("nodes " + target.get(2) + " ");
    assertThat(selected().get(1)).startsWith("fail: ");
  }

  private void bothSearchesFit(int width, int height) {
    screen(width, height);
    assertThat(
            browser.script(
                """
                scrollTo(0, 0);
                return document.documentElement.scrollWidth <= innerWidth && panels.every(({board, tree, list}) =>
                  Math.min(board.clientWidth, tree.clientWidth) >= 100 && list.getBoundingClientRect().bottom <= innerHeight)
                """))
        .as("at %d x %d", width, height)
        .isEqualTo("true");
  }

  @Test
  void aWrongModelBesideABackjumperOnAPuzzleWithGivens() {
    Path page = folder.resolve("wrong.html");
    Run run =
        Run.queens(
            "trace 6 --all --queen 1,2 --with textbook:cbj --model",
            Needs.example("models/OneDiagonal.java"),
            "-o",
            page);
    assertThat(run.exit()).isEqualTo(1);
    browser.open(page);
    assertThat(browser.texts("#key li")).contains("given queen", "invalid board", "backjump");
    assertThat(browser.texts("h2").get(1)).containsPattern("1 board, \\d+ invalid boards");
    assertThat(
            browser.script(
                "const drawn = []; CanvasRenderingContext2D.prototype.fillText = (text) =>"
                    + " drawn.push(text); redraw(); return drawn.slice(0, 12).join('')"))
        .isEqualTo("112233445566");

    browser.press(Keys.ARROW_RIGHT);
    assertThat(selected()).allMatch(line -> line.endsWith("attacked by the given queen on (1,2)"));
    assertThat(drawn("given", 1)).isEqualTo("(1,2)");
    assertThat(drawn("crossed", 1).split(" ", -1)).hasSize(15);
    assertThat(drawn("queen", 1)).isEmpty();

    browser.script(
        "while (panels[0].selected.reason.kind !== 'jump' && now < moments.length - 1)"
            + " control('next-node').click()");
    assertThat(selected().get(0)).startsWith("jump back to row ");
    assertThat(inTree("jump", 0)).isEqualTo(1);

    browser.script("show(restMoment[panels[1].nodes.findIndex(({end}) => end === 'invalid')])");
    assertThat(selected().get(1)).startsWith("invalid board: ");
    assertThat(drawn("marked", 1).split(" ", -1)).hasSize(2).allMatch(selected().get(1)::contains);

    browser.press(Keys.END);
    assertThat(inTree("board", 1)).isEqualTo(1);
    assertThat(browser.texts("h2").get(1)).endsWith(" " + inTree("invalid", 1) + " invalid boards");
    assertThat(browser.texts(".progress").get(1))
        .contains("boards 1 · invalid boards " + inTree("invalid", 1) + " ");
  }

  @Test
  void aModelThatLosesBoardsBesideForwardChecking() throws Exception {
    Path page = folder.resolve("half.html");
    Run.queens(
        "trace 4 --all --with textbook:fc --model",
        Needs.example("models/HalfTheBoard.java"),
        "-o",
        page);
    browser.open(page);
    assertThat(browser.texts(".verdict"))
        .singleElement()
        .asString()
        .contains("HalfTheBoard", "is wrong", "3 1 4 2");
    assertThat(String.join("", browser.printedPages())).contains("is wrong", "3 1 4 2");
    assertThat(browser.texts("footer").get(0)).contains("q2 != 3 rules it out");

    browser.script("show(restMoment[3])");
    assertThat(drawn("queen", 0)).isEqualTo("(1,1) (2,4)");
    assertThat(drawn("value", 0)).isEqualTo("(3,2) (4,3)");
    assertThat(drawn("forced", 0)).isEmpty();
  }

  private List<String> selected() {
    return browser.texts(".reasons [aria-current=true]");
  }

  /** The squares on which a panel's board gets this mark when it is drawn again. */
  private String drawn(String mark, int panel) {
    return browser.script(
        """
        const [real, squares, panel] = [ink, [], panels[%d]];
        ink = (pen, mark) => {
          const {e, f} = pen.getTransform();
          const {row, column} = squareAt(panel, puzzle.size, [e + 1, f + 1]);
          if (mark === ON_BOARD.%s) squares.push(`(${row + 1},${column + 1})`);
        };
        drawBoard(panel, puzzle);
        ink = real;
        return squares.join(" ");
        """
            .formatted(panel, mark));
  }

  /** How often a panel's tree gets this mark when it is drawn again. */
  private int inTree(String mark, int panel) {
    return Integer.parseInt(
        browser.script(
            """
            const real = inkTree;
            let count = 0;
            inkTree = (pen, mark, paths) => { if (mark === IN_TREE.%s) count += paths.length; };
            drawTree(panels[%d]);
            inkTree = real;
            return count;
            """
                .formatted(mark, panel)));
  }

  private void screen(int width, int height) {
    browser
        .driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
  }

  private void touch(String type, List<Map<String, ?>> points) {
    browser
        .driver()
        .executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }
}
