package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import nqgrade.testing.Project;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. Selenium is given both programs' paths, so it fetches nothing. */
public final class Browser implements AutoCloseable {
  /**
   * Held so that its level lasts. Selenium warns of lacking DevTools bindings that we never use.
   */
  private final Logger seleniumLog = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  public Browser(Path profile) throws IOException {
    seleniumLog.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,900",
                "--user-data-dir=" + profile);
    boolean root = Files.getAttribute(profile, "unix:uid").equals(0);
    if (root) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logging = new LoggingPreferences();
    logging.enable(LogType.BROWSER, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logging);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  void open(Path page) {
    driver.get(page.toUri().toString());
  }

  /** Loads the page afresh, with a fragment in its address. */
  void open(Path page, String fragment) {
    driver.get("about:blank");
    driver.get(page.toUri() + "#" + fragment);
  }

  void back() {
    driver.navigate().back();
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Like {@link #find}, for what a script has yet to load. */
  WebElement await(String selector) {
    driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
    try {
      return find(selector);
    } finally {
      driver.manage().timeouts().implicitlyWait(Duration.ZERO);
    }
  }

  /** The value of a JavaScript expression, as text. */
  public String evaluate(String expression) {
    return String.valueOf(driver.executeScript("return " + expression));
  }

  public void open(URI page) {
    driver.get(page.toString());
  }

  /** Waits until an element holds a text, across any loading of the page. */
  public void await(String selector, String text) throws InterruptedException {
    String script =
        "return document.readyState == 'complete' &&"
            + " document.querySelector(arguments[0])?.textContent";
    Instant limit = Instant.now().plus(Duration.ofMinutes(1));
    String found = "";
    while (!found.contains(text) && Instant.now().isBefore(limit)) {
      Thread.sleep(30);
      try {
        found = String.valueOf(driver.executeScript(script, selector));
      } catch (WebDriverException whileLoading) {
        found = whileLoading.toString();
      }
    }
    assertThat(found).as(selector).contains(text);
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of everything that matches, shown or not. */
  public List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) Objects.requireNonNull(driver.executeScript(script, selector)))
        .stream().map(String::valueOf).toList();
  }

  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  /** Sends a command of the DevTools protocol, such as one that turns scripts off. */
  void emulate(String command, Map<String, Object> parameters) {
    driver.executeCdpCommand("Emulation." + command, parameters);
  }

  /** Prints the page to a PDF file. */
  Path print(Path file) throws IOException {
    Object data = driver.executeCdpCommand("Page.printToPDF", Map.of()).get("data");
    return Files.write(file, Base64.getDecoder().decode(String.valueOf(data)));
  }

  /** What the console has shown since this was last asked. */
  public List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File program(String name) {
    Optional<Path> found =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    Project.require(found.isPresent(), name + " is not on PATH");
    return found.orElseThrow().toFile();
  }
}
