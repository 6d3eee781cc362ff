package queenslab.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  /** Gives tests one browser for the whole run, because starting it takes longer than they do. */
  static final class Shared extends TypeBasedParameterResolver<Browser>
      implements BeforeAllCallback {
    /** Skips here, because JUnit turns a skip inside a parameter resolver into an error. */
    @Override
    public void beforeAll(ExtensionContext context) {
      Needs.program("chromedriver");
      Needs.program("chromium");
    }

    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Browser.class, key -> new Browser(), Browser.class);
    }
  }

  private Browser() {
    this(
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(new File(Needs.program("chromedriver")))
                .build(),
            options()));
  }

  private static ChromeOptions options() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Needs.program("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1300,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability("goog:loggingPrefs", logs);
    return options;
  }

  void open(Path page) {
    resize(1300);
    emulate("screen", "light");
    driver.get(page.toUri().toString());
  }

  void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  void emulate(String medium, String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of(
            "media",
            medium,
            "features",
            List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** Moves the real pointer to the {@code [element, x, y]} that the script returns. */
  Actions pointAt(String code) {
    List<?> place =
        (List<?>)
            driver.executeScript(
                "const [target, x, y] = (() => {"
                    + code
                    + "})();"
                    + "target.scrollIntoView({block: 'center'});"
                    + "const box = target.getBoundingClientRect();"
                    + "return [Math.round(box.left + x), Math.round(box.top + y)];");
    return new Actions(driver, Duration.ZERO)
        .moveToLocation(((Number) place.get(0)).intValue(), ((Number) place.get(1)).intValue());
  }

  /** The text of each page, as the browser prints it. */
  List<String> printedPages() throws IOException {
    String pdf = (String) driver.executeCdpCommand("Page.printToPDF", Map.of()).get("data");
    try (PDDocument printed = Loader.loadPDF(Base64.getDecoder().decode(pdf))) {
      PDFTextStripper text = new PDFTextStripper();
      text.setSortByPosition(true);
      text.setPageEnd("\f");
      return List.of(text.getText(printed).split("\f"));
    }
  }

  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  List<String> texts(String selector) {
    List<?> texts =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((found) =>"
                    + " found.textContent)",
                selector);
    return texts.stream().map(String::valueOf).toList();
  }

  String script(String code) {
    return String.valueOf(driver.executeScript(code));
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Console errors, and requests that went outside. */
  List<String> complaints() {
    return Stream.concat(
            messages(LogType.BROWSER),
            messages(LogType.PERFORMANCE)
                .filter(
                    event ->
                        event.contains("Network.requestWillBeSent")
                            && event.contains("\"url\":\"http")))
        .toList();
  }

  private Stream<String> messages(String type) {
    return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
