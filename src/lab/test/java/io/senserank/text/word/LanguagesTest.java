package io.senserank.text.word;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.SenseRank;
import io.senserank.files.Entry;
import io.senserank.importers.Samples;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spanish, Arabic and Turkish, with their real morphology from Maven Central. */
class LanguagesTest {
  private static final String WORDNETS =
      """
      02958343-n\tspa:lemma\tcoche
      02958343-n\tspa:lemma\tautomóvil
      02207206-v\tspa:lemma\tcomprar
      02958343-n\tarb:lemma\tسَيَّارَة
      02207206-v\tarb:lemma\tاِشْتَرَى
      """;

  @TempDir private static Path folder;
  private static Lexicon lexicon;

  @BeforeAll
  static void build() throws IOException {
    Path wordnets = Files.writeString(folder.resolve("wordnets.tab"), WORDNETS);
    Samples.build(folder.resolve("four.lexicon"), List.of("es", "ar", "tr"), List.of(wordnets));
    lexicon = Lexicons.inUserCache().open(folder.resolve("four.lexicon"));
  }

  private static SenseRank rank(String ofQuery, String ofText) {
    return SenseRank.of(lexicon).withLanguages(ofQuery, ofText);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "es, jugaban, jugar",
        "es, dámelo, dar",
        "es, CANCIONES, canción",
        "es, cancion, canción",
        "es, espanol, español",
        "ar, وبالسيارة, سيارة",
        "ar, سَيَّارَتُهُ, سياره",
        "ar, يكتبون, كتب",
        "ar, إمرأة, امرأة",
        "tr, kitaplarımızdan, kitap",
        "tr, kitabı, kitap",
        "tr, oynuyorlardı, oynamak",
        "tr, gideceğim, gitmek",
        "tr, IŞIKLAR, ışık",
        "tr, cocuklari, çocuk",
        "tr, İstanbul'da, istanbul",
        "tr, WINDOWS, windows"
      })
  void formsOfOneWordShareATerm(String language, String form, String lemma) {
    Vocabulary vocabulary = Vocabulary.of(lexicon, language);
    assertThat(vocabulary.term(form)).isEqualTo(vocabulary.term(lemma));
  }

  @ParameterizedTest
  @CsvSource({"tr, ILIK, İLİK", "es, año, ano"})
  void lettersThatTellWordsApartAreKept(String language, String one, String other) {
    Vocabulary vocabulary = Vocabulary.of(lexicon, language);
    assertThat(vocabulary.term(one)).isNotEqualTo(vocabulary.term(other));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "es| El coche no funciona| The car works| negation",
        "tr| Araba çalışmıyor| The car works| negation",
        "ar| السيارة لا تعمل| The car works| negation",
        "es| ¿Por qué comprar un coche?| Where to buy a car?| question word",
        "tr| Yeni bir araba nerede alınır?| When to buy a new car?| question word",
        "ar| اشتريت ٣ سيارات| I bought four cars| different number",
        "es| Comprar un coche| Sell a car| opposite"
      })
  void conflictsShowAcrossLanguages(String language, String query, String text, String conflict) {
    assertThat(rank(language, "en").explain(query, text).conflicts().toString()).contains(conflict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "es| 1.000,5| 1,000.5",
        "tr| 2010'da| 2010",
        "ar| بسنغافورة| Singapore",
        "ar| ماكنزي| Mackenzie"
      })
  void numbersAndNamesMatchInAnySpelling(String language, String query, String text) {
    assertThat(rank(language, "en").explain(query, text).links())
        .anyMatch(link -> link.score() >= 0.9f);
  }

  @Test
  void falseFriendsDoNotMatch() {
    assertThat(rank("es", "en").explain("red", "red").links())
        .noneMatch(link -> link.score() > 0.6);
    assertThat(rank("es", "en").score("es una red", "it is red"))
        .isLessThan(rank("es", "en").score("es rojo", "it is red"));
  }

  @ParameterizedTest
  @CsvSource({"sense", "duplicate", "kernel", "alignment"})
  void everyMeasureComparesAnyTwoLanguages(String measure) {
    SenseRank rank = rank("ar", "es").withMeasure(measure);
    assertThat(rank.score("كيف أشتري سيارة؟", "¿Cómo compro un automóvil?"))
        .isGreaterThan(rank.score("كيف أشتري سيارة؟", "¿Cómo lavo un perro?") + 0.2f);
  }

  @ParameterizedTest
  @CsvSource({"es", "ar", "tr"})
  void anyTextGetsAScoreFromZeroToOne(String language) {
    Random random = new Random(3);
    String letters = "aelnorsñáıİIğş'’ -ـًّالوبفةهمكن٣1.,؟\u200fß";
    for (int i = 0; i < 1500; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(16), 0, letters.length())
          .forEach(at -> text.append(letters.charAt(at)));
      assertThat(rank(language, "en").score(text.toString(), "a car"))
          .as("%s", text)
          .isBetween(0f, 1f);
    }
  }

  @Test
  void solrFindsTheEnglishQuestionFromEachLanguageAndRefusesAnother() throws Exception {
    try (LocalSolr solr = LocalSolr.standalone()) {
      Configset configset =
          Configset.shipped().withQuestionField("en", folder.resolve("four.lexicon"));
      SolrClient client = solr.create("english", configset);
      Indexer.index(
          client,
          List.of(
              new Entry("wash", "How do I wash a car?"),
              new Entry("buy", "How do I buy a car?"),
              new Entry("dog", "How do I buy a dog?")));

      assertThat(top(client, "es", "¿Cómo compro un coche?")).isEqualTo("buy");
      assertThat(top(client, "ar", "كيف أشتري سيارة؟")).isEqualTo("buy");
      assertThat(top(client, "tr", "Nasıl araba satın alırım?")).isEqualTo("buy");
      assertThatThrownBy(() -> top(client, "fr", "voiture"))
          .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
          .hasMessageContaining("lexicon build --out PATH --language fr");
    }
  }

  private static Object top(SolrClient client, String language, String text) throws Exception {
    SolrQuery query = new SolrQuery("{!sense f=question lang=" + language + "}" + text);
    return client.query(query).getResults().get(0).get("id");
  }
}
