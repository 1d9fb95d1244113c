package io.senserank.local;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The Chromium on the PATH, without a window. Looking for an element waits until it is there. */
public final class Browser extends ChromeDriver {
  /** The sizes at which the pages are tested. */
  public enum Screen {
    DESKTOP(1280, 800),
    PHONE(360, 740);

    private final int width;
    private final int height;

    Screen(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  private Browser(ChromeDriverService driver, ChromeOptions options) {
    super(driver, options);
    manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
  }

  public static Browser orSkip() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless=new",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-first-run");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start its sandbox for root.
      options.addArguments("--no-sandbox");
    }
    // Given both programs, Selenium downloads nothing.
    return new Browser(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  public void resize(Screen screen) {
    executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            screen.width,
            "height",
            screen.height,
            "deviceScaleFactor",
            1,
            "mobile",
            false));
  }

  public List<WebElement> all(String selector) {
    return findElements(By.cssSelector(selector));
  }

  public WebElement one(String selector) {
    return findElement(By.cssSelector(selector));
  }

  /** The visible text of the first element that matches. */
  public String text(String selector) {
    return one(selector).getText();
  }

  /** The texts of the elements that match now, without waiting for any. */
  public List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) executeScript(script, selector)).stream().map(String::valueOf).toList();
  }

  /** Waits until the element with this id is shown with these words. */
  public void await(String id, String words) {
    findElement(
        By.xpath("//*[@id='%s' and not(@hidden) and contains(., '%s')]".formatted(id, words)));
  }

  /** Presses keys, wherever the focus is. */
  public void press(CharSequence... keys) {
    new Actions(this).sendKeys(keys).perform();
  }

  /** The texts of the elements that stick out of the window at either side, or scroll sideways. */
  public List<?> cutOff() {
    return (List<?>)
        executeScript(
            """
            return [...document.querySelectorAll('body *')]
                .filter(e => e.getBoundingClientRect().right > innerWidth + 1
                    || e.getBoundingClientRect().left < -1
                    || (e.matches('p, div') && e.scrollWidth > e.clientWidth + 1))
                .map(e => e.textContent)
            """);
  }

  /** Does what starts a download, and returns the file when it is in {@code folder}. */
  public Path download(Runnable action, Path folder, String name) throws InterruptedException {
    executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    action.run();
    Path file = folder.resolve(name);
    for (int tries = 0; file.toFile().length() == 0 && tries < 1200; tries++) {
      Thread.sleep(50);
    }
    return file;
  }

  private static File onPath(String program) {
    Optional<File> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> new File(folder, program))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), program + " is not on the PATH");
    return found.orElseThrow();
  }
}
