package queenslab.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  Browser() {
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
    driver.get(page.toUri().toString());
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
    driver.findElement(By.tagName("body")).sendKeys(keys);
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
