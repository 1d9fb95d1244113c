package io.senserank.local;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The Chromium on the PATH, without a window. Looking for an element waits until it is there. */
final class Browser extends ChromeDriver {
  private Browser(ChromeDriverService driver, ChromeOptions options) {
    super(driver, options);
    manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
  }

  static Browser orSkip() {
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

  List<WebElement> all(String selector) {
    return findElements(By.cssSelector(selector));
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
