package io.senserank.cli.dedupe;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.files.Entry;
import io.senserank.files.IdPairFile;
import io.senserank.files.UserFile;
import io.senserank.files.WholeFile;
import io.senserank.local.Browser;
import io.senserank.local.Browser.Screen;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Member;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

class ReviewPageTest {
  private static final String MARKUP = "</script><img src=x onerror=\"document.title=1\"> <!--";
  private static final List<Entry> POSTS =
      List.of(
          new Entry("a", "How do I buy a cheap car quickly?"),
          new Entry("b", "how do i buy a cheap car quickly"),
          new Entry("c", "How can I purchase a cheap car online?"),
          new Entry("d", "How do I not buy a cheap car quickly?"),
          new Entry("e", new Post("Printer jams", "It jams on thick paper. " + "x".repeat(300))),
          new Entry("f", new Post("Printer jams", "It jams on glossy paper.")),
          new Entry("=g", new Post(MARKUP, MARKUP)),
          new Entry("<i>\"h\",", new Post("=SUM(A1) " + MARKUP, MARKUP)));
  private static final List<Cluster> CLUSTERS =
      List.of(
          new Cluster(0, List.of(new Member(1, 1), new Member(2, 0.8f), new Member(3, 0.6f))),
          new Cluster(4, List.of(new Member(5, 0.55f))),
          new Cluster(6, List.of(new Member(7, 0.9f))));
  private static final String DUPLICATES = ".pair > :nth-child(2) .id";

  private static Browser browser;

  @TempDir Path folder;

  @BeforeEach
  void open() throws IOException {
    browser = browser == null ? Browser.orSkip() : browser;
    browser.resize(Screen.DESKTOP);
    show(POSTS, CLUSTERS);
    browser.executeScript("localStorage.clear()");
    reload();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void marksTheDifferencesInBothTextsAndNoWordThatBothHave() {
    assertThat(browser.all(".pair").get(0).getText()).contains("the same words");
    assertThat(browser.texts(".cluster:first-child .pair:nth-child(2) mark")).isEmpty();

    String reworded = ".cluster:first-child .pair:nth-child(3) ";
    assertThat(browser.texts(reworded + "mark"))
        .containsExactly("do", "buy", "quickly", "can", "purchase", "online");
    assertThat(browser.texts(reworded + "mark.reworded")).contains("buy", "purchase");
    assertThat(browser.texts(reworded + "mark.unmatched")).containsExactly("quickly", "online");
    assertThat(browser.texts(".cluster:first-child .pair:nth-child(4) mark.conflict"))
        .containsExactly("not");
  }

  @ParameterizedTest
  @EnumSource(Screen.class)
  void bodiesAreFoldedAndUnfoldTogetherWithTheirDifferences(Screen screen) {
    browser.resize(screen);
    assertThat(browser.text("main")).contains("Printer jams").doesNotContain("glossy");

    browser.one("summary").click();

    assertThat(browser.text(".pair > :nth-child(2) .body mark")).isEqualTo("glossy");
    assertThat(browser.text(".pair > :nth-child(1) .body mark")).isEqualTo("thick");
    assertThat(browser.one("button.accept").getSize().height).as("on one line").isLessThan(48);
    assertThat(browser.cutOff()).isEmpty();
  }

  @Test
  void sortsFiltersAndSearches() {
    assertThat(browser.texts(DUPLICATES)).startsWith("b", "c", "d", "f");

    browser.one("#order [value=doubt]").click();
    assertThat(browser.texts(DUPLICATES)).startsWith("f", "d", "c", "b");

    browser.one("#least").sendKeys("0.6");
    browser.one("#most").sendKeys("0.8", Keys.ENTER);
    assertThat(browser.texts(DUPLICATES)).containsExactly("d", "c");

    browser.press("/", "Purchase car");
    assertThat(browser.texts(DUPLICATES)).containsExactly("c");
    assertThat(browser.text("#progress")).startsWith("0 accepted, 0 rejected");
  }

  @ParameterizedTest
  @EnumSource(Screen.class)
  void clicksAreKeptOverAReloadAndExported(Screen screen) throws Exception {
    browser.resize(screen);
    browser.all("button.reject").get(2).click();
    browser.one("button.accept-all").click();
    browser.all("button.accept").get(3).click();
    browser.all("button.accept").get(3).click();

    reload();

    assertThat(browser.text("#progress")).isEqualTo("2 accepted, 1 rejected, 2 undecided");
    assertThat(browser.text("[aria-current=true] > :nth-child(2) .id")).isEqualTo("f");
    browser.one("#show [value=reject]").click();
    assertThat(browser.texts(DUPLICATES)).containsExactly("d");
    assertThat(exported()).containsExactly("b is a", "c is a", "d is not a");
  }

  @Test
  void theKeyboardDecidesChoosesARepresentativeAndUndoes() throws Exception {
    browser.press("aar", "a", "u", "kk", "m");

    assertThat(browser.texts(".pair > :first-child .id")).startsWith("c", "c", "c", "e");
    assertThat(exported()).containsExactly("a is c", "b is c", "d is not c", "d is not a");

    browser.press("u");
    assertThat(exported()).containsExactly("b is a", "c is a", "d is not a");
  }

  @Test
  void aRejectedPostAsRepresentativeInheritsNoDuplicates() throws Exception {
    browser.press("aar", "k", "m");

    assertThat(exported()).containsExactly("a is not d");
  }

  @Test
  void textStaysTextOnThePageAndInTheExport() throws Exception {
    browser.press("jjjj", "b", "a");

    assertThat(browser.text(".cluster:last-child .body:not(:empty)")).isEqualTo(MARKUP);
    assertThat(browser.text("main")).contains("=SUM(A1) " + MARKUP, "<i>\"h\",");
    assertThat(browser.texts("img, i")).isEmpty();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
    assertThat(exported()).containsExactly("<i>\"h\", is =g");
    assertThat(folder.resolve("decisions.csv")).content().contains("\"'=g\"", "\"'=SUM(A1) ");
  }

  @Test
  void tenThousandClustersAreShownAPageAtATime() throws Exception {
    show(
        IntStream.range(0, 20_000)
            .mapToObj(i -> new Entry("q" + i, "Why is " + i / 2 + " odd?"))
            .toList(),
        IntStream.range(0, 10_000)
            .mapToObj(i -> new Cluster(2 * i, List.of(new Member(2 * i + 1, 1))))
            .toList());

    browser.press("a".repeat(41));
    assertThat(browser.text("#place")).isEqualTo("41 to 80 of 10,000 pairs");
    assertThat(browser.texts(DUPLICATES)).hasSize(40);

    browser.press("/", "q19999", Keys.ENTER, "r");
    assertThat(exported()).hasSize(42).endsWith("q19999 is not q19998");
  }

  private void show(List<Entry> posts, List<Cluster> clusters) throws IOException {
    Path page = folder.resolve("review.html");
    SenseRank measure = SenseRank.bundled().withMeasure("duplicate");
    WholeFile.writeText(page, new ReviewPage(posts, clusters, "A summary.", measure)::write);
    browser.get(page.toUri().toString());
    browser.await("progress", "undecided");
  }

  private static void reload() {
    browser.navigate().refresh();
    browser.await("progress", "undecided");
  }

  private List<String> exported() throws Exception {
    Files.deleteIfExists(folder.resolve("decisions.csv"));
    Path file = browser.download(browser.one("#export")::click, folder, "decisions.csv");
    return IdPairFile.readDecisions(new UserFile(file)).stream()
        .map(pair -> pair.duplicate() + (pair.accepted() ? " is " : " is not ") + pair.original())
        .toList();
  }
}
