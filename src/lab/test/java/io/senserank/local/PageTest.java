package io.senserank.local;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Post;
import io.senserank.eval.PostKeywords;
import io.senserank.files.Entry;
import io.senserank.files.UserFile;
import io.senserank.importers.LexiconBuilder;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Browser.Screen;
import io.senserank.solr.Endpoint;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.solr.client.solrj.SolrClient;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.AbstractHandler;
import org.eclipse.jetty.server.handler.HandlerList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class PageTest {
  private static final String MARKUP = "Why does <b>hi</b> <img src=x> =SUM(A1) ${rows} stay text?";
  private static final String ARABIC = "كيف أتعلم العزف على الغيتار؟";

  private static final String LONG =
      "What is the best way for a complete beginner with very little spare time and no teacher to"
          + " learn how to bake good bread at home in a small and rather old oven?";
  private static final Post RESET =
      new Post(
          "Password reset email never arrives",
          "I asked for a reset link three times and no email has arrived.\n\nSent from my phone");

  /** While a test holds this lock, the server answers nothing. */
  private static final Semaphore HANG = new Semaphore(1);

  private static LocalSolr solr;
  private static String address;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    Page page = new Page("questions");
    Handler hanging =
        new AbstractHandler() {
          @Override
          public void handle(
              String path, Request base, HttpServletRequest request, HttpServletResponse response) {
            HANG.acquireUninterruptibly();
            HANG.release();
          }
        };
    solr = LocalSolr.start(null, 0, 0, new HandlerList(hanging, page));
    Indexer.index(
        solr.create("questions", configset(Configset.shipped())),
        List.of(
            new Entry("guitar", "How can I learn to play the guitar?"),
            new Entry("car", "How do I buy a cheap car?"),
            new Entry("card", "Where can I purchase a gift card?"),
            new Entry("printer", "Why is my printer working?"),
            new Entry("markup", MARKUP),
            new Entry(
                "script",
                new Post("Nothing runs", "<img src=x><script>document.title = 1</script>")),
            new Entry("arabic", ARABIC),
            new Entry("long", LONG),
            new Entry("reset", RESET)));
    address = page.open(solr, PostKeywords.FIELD);
  }

  @BeforeEach
  void open() {
    browser = browser == null ? Browser.orSkip() : browser;
    browser.resize(Screen.DESKTOP);
    browser.get("about:blank");
    browser.get(address);
    browser.await("size", "9 questions");
  }

  @AfterAll
  static void stop() throws IOException {
    if (browser != null) {
      browser.quit();
    }
    solr.close();
  }

  @ParameterizedTest
  @EnumSource(Screen.class)
  void callsADuplicateOneAndShowsBothRankingsWithTheirTimes(Screen screen) {
    browser.resize(screen);
    ask("How do I learn to play guitar?");

    assertThat(text("#verdict"))
        .contains("Asked before", "How can I learn to play the guitar?", "Duplicate score", " ms");
    assertThat(text("#sense")).contains("Similarity", " ms");
    assertThat(text("#sense li")).contains("How can I learn to play the guitar?", "duplicate");
    assertThat(text("#bm25 li")).contains("How can I learn to play the guitar?");
    assertThat(browser.all("#alignment path")).hasSizeGreaterThan(2);
    assertThat(text(".key")).contains("the same word", "in conflict");
    assertThat(browser.cutOff()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Screen.class)
  void aLongQuestionWrapsAndNumbersJoinItsWords(Screen screen) {
    browser.resize(screen);
    ask(LONG.replace("small", "little"));

    assertThat(text("#alignment.wrapped")).contains(LONG);
    assertThat(browser.texts("#alignment [data-number='1']")).hasSize(2).contains("small");
    assertThat(browser.cutOff()).isEmpty();
  }

  @Test
  void redrawsWhenTheWindowChanges() {
    ask("Please, could anyone tell me how I can learn to play the guitar?");
    assertThat(browser.all("#alignment path")).isNotEmpty();

    browser.resize(Screen.PHONE);

    assertThat(browser.one("#alignment.wrapped").isDisplayed()).isTrue();
    assertThat(browser.texts("#alignment path")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Screen.class)
  void showsWhichPartsOfAPostCounted(Screen screen) {
    browser.resize(screen);
    browser
        .one("#body")
        .sendKeys("Hello,\n\nNo email has arrived, though I asked three times for a reset link.");
    ask("The password reset email never arrives!");

    assertThat(text("#verdict")).contains("Asked before", RESET.title());
    assertThat(text("#yours .part:is(.less, .ignored)")).startsWith("Hello");
    assertThat(text("#theirs [data-kind=signature]:is(.less, .ignored)"))
        .isEqualTo("Sent from my phone");
    assertThat(browser.texts(".part")).noneMatch(part -> part.contains("reset link"));
    assertThat(text(".key")).contains("not counted");
    assertThat(browser.cutOff()).isEmpty();
  }

  @Test
  void aTitlesWordThatTheOtherBodyHasIsNotOnOneSideOnly() {
    browser.one("#body").sendKeys("I have waited all day.");
    ask("Password reset email link never arrives for penguins!");

    assertThat(text("#compared")).startsWith("reset");
    assertThat(browser.texts("#reasons .unmatched b")).contains("penguins").doesNotContain("link");
  }

  @Test
  void asksAgainAfterAPauseWithTheLastWordAsAWholeOne() {
    ask("Where can I purchase an inexpensive automobile");

    assertThat(text("#sense li")).contains("How do I buy a cheap car?");
    assertThat(text("#reasons")).contains("automobile ≈ car");
  }

  @Test
  void followsAChangedAddress() {
    ask("cheap car?");

    browser.get(address + "#q=guitar+lessons%3F&body=For+beginners");

    browser.one("#results[data-question='guitar lessons?']");
    assertThat(text("#sense li")).contains("guitar");
    assertThat(text("#yours p")).isEqualTo("For beginners");
  }

  @Test
  void aFailureOfBm25LeavesTheOtherResults() {
    String terms = IntStream.range(0, 1100).mapToObj(i -> "w" + i).collect(joining("/"));
    browser.executeScript("document.querySelector('#body').value = arguments[0]", terms);
    ask("How do I buy a cheap car?");

    assertThat(text("#bm25 .failure")).contains("Solr refused");
    assertThat(text("#sense li")).contains("How do I buy a cheap car?");
    assertThat(browser.one("#verdict").isDisplayed()).isTrue();
  }

  @Test
  void aHungServerShowsNoStaleVerdictAndThePageRecovers() {
    ask("How do I buy a cheap car?");
    HANG.acquireUninterruptibly();
    try {
      browser.one("#question").clear();
      browser.one("#question").sendKeys("Why is the sky blue?");
      browser.await("problem", "not answering");
      assertThat(browser.one("#verdict").isDisplayed()).isFalse();
    } finally {
      HANG.release();
    }
    browser.one("#results[data-question='Why is the sky blue?']:not([hidden])");
    assertThat(text("#verdict")).contains("A new question");
  }

  @Test
  void aStoppedOrLoadingServerGivesNoVerdictAndThePageRecovers() throws Exception {
    String question = "How do I buy a cheap car?";
    int port;
    Page first = new Page("cars");
    try (LocalSolr before = LocalSolr.start(null, 0, 0, first)) {
      SolrClient core = before.create("cars", configset(Configset.shipped()));
      port = URI.create(before.url()).getPort();
      browser.get(first.open(before, PostKeywords.FIELD) + "#q=" + question);
      browser.await("empty", "no questions yet");
      Indexer.index(core, List.of(new Entry("1", "Why is the sky blue?")));
      browser.press(Keys.ENTER);
      browser.await("results", "A new question");
    }
    browser.await("problem", "not running");
    assertThat(browser.one("#verdict").isDisplayed()).isFalse();

    Page second = new Page("cars");
    try (LocalSolr after = LocalSolr.start(null, port, 0, second)) {
      SolrClient core = after.create("cars", configset(Configset.shipped()));
      browser.await("problem", "loading");
      assertThat(new Endpoint(after.url() + "/cars").ask("/duplicates", "q=" + question).status())
          .isEqualTo(503);
      Indexer.index(core, List.of(new Entry("1", question)));
      second.open(after, PostKeywords.FIELD);
      browser.await("results", "Asked before");
    }
  }

  @Test
  void linksSynonymsAndSaysWhy() {
    ask("How do I purchase a cheap automobile?");

    assertThat(browser.all("#alignment mark.reworded"))
        .extracting(WebElement::getText)
        .containsExactly("purchase", "automobile", "buy", "car");
    assertThat(text("#reasons")).contains("automobile ≈ car", "same meaning");
  }

  @Test
  void marksAConflictAndCallsTheQuestionNew() {
    ask("Why is my printer not working?");

    assertThat(text("#verdict")).contains("A new question");
    assertThat(text("#alignment mark.conflict")).isEqualTo("not");
  }

  @Test
  void suggestsFromAHalfTypedWord() {
    ask("guit");

    assertThat(text("#sense li")).contains("guitar");
    assertThat(text("#bm25 ol")).isEmpty();
  }

  @Test
  void explainsTheSuggestionThatIsChosenAndKeepsTheVerdict() {
    ask("How do I purchase a cheap car?");
    WebElement second = browser.all("#sense button").get(1);

    second.click();

    assertThat(text("#alignment")).contains(second.findElement(By.className("text")).getText());
    assertThat(text("#compared")).contains("not a duplicate");
    assertThat(text("#verdict")).contains("Asked before", "How do I buy a cheap car?");
  }

  @Test
  void markupInABodyStaysText() {
    browser.one("#body").sendKeys("<img src=y> ${q}");
    ask("Nothing runs?");

    assertThat(text("#bodies")).contains("<img src=y> ${q}", "<img src=x><script>");
    assertThat(browser.texts("main img, main script")).isEmpty();
  }

  @Test
  void markupAndQuerySyntaxStayText() {
    ask("{!lucene} \"" + MARKUP);

    assertThat(text("#sense li")).contains(MARKUP);
    assertThat(text("#bm25 li")).contains(MARKUP);
    assertThat(text("#alignment")).contains("{!lucene} \"" + MARKUP);
    assertThat(browser.executeScript("return document.querySelector('main img')")).isNull();
  }

  @Test
  void arabicRunsRightToLeft() {
    ask(ARABIC);

    List<WebElement> words = browser.all("#alignment p:first-child mark.same");
    assertThat(words).hasSize(5);
    assertThat(words.get(0).getRect().getX()).isGreaterThan(words.get(4).getRect().getX());
    assertThat(browser.all("#question").get(0).getCssValue("direction")).isEqualTo("rtl");
  }

  @Test
  void showsWhySolrRefused() {
    browser.executeScript("document.querySelector('#question').value = 'x'.repeat(1000001)");
    browser.all("#question").get(0).sendKeys(Keys.ENTER);

    assertThat(text("#problem:not([hidden])")).contains("limit is 1000000");
  }

  @Test
  void loadsNothingFromElsewhereAndOffersNoChoiceOfOneLanguage() {
    ask("car");

    Object loaded =
        browser.executeScript("return performance.getEntriesByType('resource').map(r => r.name)");
    assertThat((List<?>) loaded).isNotEmpty().allMatch(url -> url.toString().startsWith(address));
    assertThat(browser.all("#language").get(0).isDisplayed()).isFalse();
  }

  @Test
  void asksInTheLanguageThatIsChosen(@TempDir Path folder) throws Exception {
    Path words = folder.resolve("wn-data-fra.tab");
    Files.writeString(words, "# Test\tfra\t-\tCC0\n02958343-n\tfra:lemma\tvoiture\n");
    Path lexicon = folder.resolve("french.lexicon");
    new LexiconBuilder(Lexicons.inUserCache().bundled(), folder, false, line -> {}, line -> {})
        .build(List.of(), List.of(new UserFile(words)), lexicon);
    Configset configset = configset(Configset.shipped().withQuestionField("en", lexicon));
    Page page = new Page("cars");
    try (LocalSolr bilingual = LocalSolr.start(null, 0, 0, page)) {
      Indexer.index(bilingual.create("cars", configset), List.of(new Entry("1", "A cheap car")));
      browser.get(page.open(bilingual, PostKeywords.FIELD));

      browser.findElement(By.xpath("//option[text()='French']")).click();
      ask("voiture?");

      assertThat(text("#reasons")).contains("voiture ≈ car");
    }
  }

  private static Configset configset(Configset base) {
    return base.withSchema(KeywordField.schema("en") + PostKeywords.schema());
  }

  /** Types the question, and waits for the answer that follows the pause. */
  private static void ask(String question) {
    browser.one("#question").sendKeys(question);
    browser.one("#results[data-partial=false][data-question='" + question + "']");
  }

  private static String text(String selector) {
    return browser.text(selector);
  }
}
