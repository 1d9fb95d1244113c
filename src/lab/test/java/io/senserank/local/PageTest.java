package io.senserank.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.files.Entry;
import io.senserank.files.UserFile;
import io.senserank.importers.LexiconBuilder;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class PageTest {
  private static final String MARKUP = "Why does <b>hi</b> <img src=x> =SUM(A1) ${rows} stay text?";
  private static final String ARABIC = "كيف أتعلم العزف على الغيتار؟";

  private static LocalSolr solr;
  private static String address;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    solr = LocalSolr.standalone();
    Indexer.index(
        solr.create("questions", Configset.shipped().withSchema(KeywordField.schema("en"))),
        List.of(
            new Entry("guitar", "How can I learn to play the guitar?"),
            new Entry("car", "How do I buy a cheap car?"),
            new Entry("printer", "Why is my printer working?"),
            new Entry("markup", MARKUP),
            new Entry("arabic", ARABIC)));
    address = solr.mount(Page.of(solr, "questions"));
  }

  @BeforeEach
  void open() {
    browser = browser == null ? Browser.orSkip() : browser;
    browser.get("about:blank");
    browser.get(address);
    browser.findElement(By.xpath("//*[@id='size' and text()='5 questions']"));
  }

  @AfterAll
  static void stop() throws IOException {
    if (browser != null) {
      browser.quit();
    }
    solr.close();
  }

  @Test
  void callsADuplicateOneAndShowsBothRankingsWithTheirTimes() {
    ask("How do I learn to play guitar?");

    assertThat(text("#verdict")).contains("Asked before", "guitar", "ms in Solr");
    assertThat(text("#sense li")).contains("How can I learn to play the guitar?", "duplicate");
    assertThat(text("#bm25 li")).contains("How can I learn to play the guitar?");
    assertThat(browser.all("#alignment path")).hasSizeGreaterThan(2);
  }

  @Test
  void linksSynonymsAndSaysWhy() {
    ask("How do I purchase a cheap automobile?");

    assertThat(browser.all("#alignment span.akin"))
        .extracting(WebElement::getText)
        .containsExactly("purchase", "automobile", "buy", "car");
    assertThat(text("#reasons")).contains("automobile ≈ car", "shared sense");
  }

  @Test
  void marksAConflictAndCallsTheQuestionNew() {
    ask("Why is my printer not working?");

    assertThat(text("#verdict")).contains("A new question");
    assertThat(text("#alignment span.conflict")).isEqualTo("not");
  }

  @Test
  void suggestsFromAHalfTypedWord() {
    ask("guit");

    assertThat(text("#sense li")).contains("guitar");
    assertThat(text("#bm25 ol")).isEmpty();
  }

  @Test
  void explainsTheSuggestionThatIsChosen() {
    ask("cheap guitar?");
    WebElement second = browser.all("#sense button").get(1);

    second.click();

    assertThat(text("#alignment")).contains(second.findElement(By.className("text")).getText());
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

    List<WebElement> words = browser.all("#alignment p:first-child span.same");
    assertThat(words).hasSize(5);
    assertThat(words.get(0).getRect().getX()).isGreaterThan(words.get(4).getRect().getX());
    assertThat(browser.all("#question").get(0).getCssValue("direction")).isEqualTo("rtl");
  }

  @Test
  void showsWhySolrRefused() {
    browser.executeScript("document.querySelector('#question').value = 'x'.repeat(10001)");
    browser.all("#question").get(0).sendKeys(Keys.ENTER);

    assertThat(text("#problem:not([hidden])")).contains("limit is 10000");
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
    Configset configset =
        Configset.shipped().withQuestionField("en", lexicon).withSchema(KeywordField.schema("en"));
    try (LocalSolr bilingual = LocalSolr.standalone()) {
      Indexer.index(bilingual.create("cars", configset), List.of(new Entry("1", "A cheap car")));
      browser.get(bilingual.mount(Page.of(bilingual, "cars")));

      browser.findElement(By.xpath("//option[text()='French']")).click();
      ask("voiture?");

      assertThat(text("#reasons")).contains("voiture ≈ car");
    }
  }

  private static void ask(String question) {
    browser.all("#question").get(0).sendKeys(question);
    browser.findElement(By.cssSelector("#results[data-question='" + question + "']"));
  }

  private static String text(String selector) {
    return browser.findElement(By.cssSelector(selector)).getText();
  }
}
