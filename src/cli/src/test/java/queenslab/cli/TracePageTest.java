package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@ExtendWith(Browser.Shared.class)
class TracePageTest {
  @TempDir private static Path folder;

  private final Browser browser;

  TracePageTest(Browser browser) {
    this.browser = browser;
  }

  @BeforeAll
  static void trace() {
    Run.queens("trace 8 --all --with backtrack --with choco:ac -o", folder.resolve("trace.html"));
  }

  @BeforeEach
  void open() {
    browser.open(folder.resolve("trace.html"));
  }

  @AfterEach
  void thePageWorkedOfflineAndWithoutErrors() {
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void itStepsFromTheKeyboardAndSpacePlaysEvenAfterAClick() throws Exception {
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
    assertThat(browser.texts(".event").get(0))
        .isEqualTo("reject (2,1): attacked by (1,1) along its column");
    assertThat(browser.texts(".event").get(1)).startsWith("prune (2,1) (2,2) (3,1)");
    browser.press(Keys.END);
    assertThat(browser.texts(".progress").get(0))
        .startsWith("nodes 2057 · failures 644 · boards 92");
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
    assertThat(browser.texts(".event").get(1)).isEqualTo("prune nothing");
  }

  @Test
  void aClickOnADiamondShowsItsBoard() {
    browser.press(Keys.END);
    browser
        .pointAt(
            "const [panel] = panels; const [x, y] = panel.place(panel.diamonds[0]);"
                + "return [panel.section.querySelector('.tree'), x - 1, y - 2]")
        .click()
        .perform();
    assertThat(browser.texts(".event").get(0)).isEqualTo("board: 1 5 8 6 3 7 2 4");
  }

  @Test
  void itHasCoordinatesAndAKeyAndFitsAPhone() {
    assertThat(browser.texts("#key li"))
        .contains("still possible", "row that ran out", "failure", "board");
    browser.resize(360);
    assertThat(
            browser.script(
                "const drawn = []; CanvasRenderingContext2D.prototype.fillText = (text) =>"
                    + " drawn.push(text);redraw(); return drawn.slice(0, 16).join('')"))
        .isEqualTo("1122334455667788");
    assertThat(
            browser.script(
                "return document.documentElement.scrollWidth <= innerWidth &&"
                    + " document.querySelector('main').getBoundingClientRect().bottom <="
                    + " innerHeight"))
        .isEqualTo("true");
  }
}
