package io.senserank.importers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.SenseRank;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.lexicon.Relation;
import io.senserank.similarity.Explanation;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One lexicon, built from a file of every format. */
class ImportersTest {
  private static final Lexicon BUNDLED = Lexicons.inUserCache().bundled();
  private static final Map<String, Set<String>> GENERATED = new HashMap<>();

  private static Lexicon lexicon;
  private static SenseRank rank;
  private static List<String> report;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    List<Path> files = Samples.writeAll(folder);
    files.add(0, Files.writeString(folder.resolve("extension.xml"), Samples.EXTENSION));
    files.add(generatedWordnet(folder.resolve("random.gz")));
    files.add(Files.writeString(folder.resolve("wn-eng.tab"), "02207206-v\teng:lemma\tmorn\n"));
    report = Samples.build(folder.resolve("all.lexicon"), List.of("fr"), files);
    lexicon = Lexicons.inUserCache().open(folder.resolve("all.lexicon"));
    rank = SenseRank.of(lexicon);
  }

  /** Gzipped, with a byte order mark and Windows line ends. */
  private static Path generatedWordnet(Path file) throws IOException {
    Random random = new Random(7);
    StringBuilder text = new StringBuilder("\uFEFF");
    for (int row = 0; row < 3000; row++) {
      StringBuilder lemma = new StringBuilder();
      random.ints(1 + random.nextInt(4), 0, 5).forEach(i -> lemma.append("abãçж".charAt(i)));
      lemma.append(random.nextInt(4) == 0 ? " b" : "");
      String key = BUNDLED.synset(random.nextInt(BUNDLED.synsetCount())).key();
      GENERATED.computeIfAbsent(lemma.toString(), unused -> new HashSet<>()).add(key);
      text.append(key + "\tpor:lemma\t" + lemma + "\r\n");
    }
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.toString().getBytes(UTF_8));
    }
    return file;
  }

  private static List<String> senses(String language, String lemma) {
    return lexicon.entry(language, lemma).senses().stream()
        .map(sense -> lexicon.synset(sense.synset()).key())
        .toList();
  }

  @Test
  void tellsEachFilesLanguageAndReportsWhatItAddedAndSkipped() {
    assertThat(lexicon.manifest().languages()).containsExactly("de", "en", "fr", "it", "pt");
    assertThat(String.join("\n", report))
        .contains("wn-data-fra.tab: OMW wordnet; added 7 fr senses")
        .contains("1 rows whose synset is not in WordNet 3.0")
        .contains("1 syntactic rules");
  }

  @Test
  void everyGeneratedRowComesBack() {
    GENERATED.forEach(
        (lemma, keys) -> assertThat(senses("pt", lemma)).containsExactlyInAnyOrderElementsOf(keys));
  }

  @Test
  void theSenseThatMoreSourcesGiveLeads() {
    assertThat(senses("fr", "banque")).containsExactly("08420278-n", "09213565-n");
  }

  @Test
  void aLanguageWithoutCodeWorksFromItsWordnetAndLemmaList() {
    SenseRank french = rank.withLanguages("fr", "en");
    assertThat(french.score("Ils achètent une voiture", "They buy a car"))
        .isGreaterThan(0.7f)
        .isGreaterThan(french.score("Ils achètent une voiture", "They buy a dog") + 0.2f);
    assertThat(rank.withLanguages("fr", "de").score("les chiens", "Hund")).isGreaterThan(0.7f);
  }

  @Test
  void lmfLinksByInterlingualIdAndKeepsOtherSynsets() {
    assertThat(senses("it", "nonno")).isSubsetOf(senses("en", "grandfather"));
    assertThat(lexicon.entry("it", "nonni").related(Relation.BASE_FORM)).containsExactly("nonno");
    assertThat(lexicon.synset(lexicon.synsetId("it-2")).hypernyms())
        .containsExactly(lexicon.entry("it", "nonno").senses().get(0).synset());
  }

  @Test
  void anLmfExtensionJoinsItsBaseInEitherOrder() {
    assertThat(senses("it", "avo")).isEqualTo(senses("it", "nonno"));
    assertThat(senses("it", "nonnino")).containsExactlyInAnyOrder("it-2", "x-1");
    assertThat(lexicon.synset(lexicon.synsetId("x-1")).hypernyms())
        .containsExactly(lexicon.entry("it", "nonno").senses().get(0).synset());
  }

  @Test
  void gapsAndUndefinedSynsetsMakeNoSenses() {
    assertThat(lexicon.entry("fr", "gap")).isNull();
    assertThat(lexicon.entry("fr", "pseudogap")).isNull();
    assertThat(lexicon.synsetId("it-404")).isEqualTo(-1);
    assertThat(String.join("\n", report))
        .contains("2 marks of a missing word", "1 senses whose synset no file defines");
  }

  @Test
  void synonymsAreEscapedAsSolrEscapesThem() {
    assertThat(lexicon.members("en", lexicon.entry("en", "zob").senses().get(0).synset()))
        .extracting(Entry::lemma)
        .containsExactlyInAnyOrder("zib zab", "zob", "zub = > zeb");
  }

  @Test
  void babelNetKeepsItsOrderOfSensesAndJoinsWordNet() {
    assertThat(senses("de", "köter")).containsExactly("bn:00000003n", "02084071-n");
    assertThat(senses("en", "zorbl")).containsExactly("bn:00000002n");
    assertThat(lexicon.synset(lexicon.synsetId("bn:00000003n")).neighbours())
        .containsExactly(lexicon.synsetId("02084071-n"));
  }

  @Test
  void synonymsLinkWordsAndPhrases() {
    String query = "enable TOTP on K8s";
    String text = "enable two step verification on kubernetes";
    Explanation why = rank.explain(query, text);
    assertThat(why.links()).filteredOn(link -> link.toString().contains("shared sense")).hasSize(2);
    assertThat(why.score()).isGreaterThan(SenseRank.of(BUNDLED).score(query, text) + 0.3f);
  }

  @Test
  void paraphrasesTieBothWaysButExclusiveOrMerelyRelatedPairsDoNot() {
    assertThat(lexicon.entry("en", "hiccup").related(Relation.PARAPHRASE)).contains("glitch");
    assertThat(lexicon.entry("en", "tall").related(Relation.PARAPHRASE)).isEmpty();
  }

  @Test
  void importedVectorsStandBesideTheBundledOnes() {
    assertThat(lexicon.importedVectors().orElseThrow().vector("cat"))
        .containsExactly(new float[] {1, 0, -1, 0.5f}, within(0.01f));
    assertThat(lexicon.vectors().vector("cat")).isEqualTo(BUNDLED.vectors().vector("cat"));
  }

  @Test
  void aDictionaryGivesTranslationsAndThroughThemSenses() {
    assertThat(lexicon.entry("fr", "ordinateur").related(Relation.TRANSLATION))
        .containsExactly("computer", "calculator");
    assertThat(senses("fr", "ordinateur").get(0)).isEqualTo(senses("en", "computer").get(0));
  }

  @Test
  void anUnrestrictedLexiconHasOnlyTheUnrestrictedWeights(@TempDir Path folder) throws IOException {
    Path out = folder.resolve("unrestricted.lexicon");
    new LexiconBuilder(BUNDLED, folder, true, line -> {}, step -> {})
        .build(List.of(), List.of(), out);
    Map<String, String> files = Lexicons.inUserCache().open(out).manifest().checksums();
    assertThat(BUNDLED.manifest().checksums()).containsKey("question-vectors.bin");
    assertThat(files).doesNotContainKey("question-vectors.bin");
    for (String measure : List.of("sense", "duplicate")) {
      assertThat(files.get("unrestricted-" + measure + ".model"))
          .isEqualTo(files.get(measure + ".model"))
          .isEqualTo(files.get(measure + "-across.model"));
    }
  }

  @Test
  void importsChangeNoIndexedTermAndNoUnrelatedScore() {
    for (String word : List.of("morning", "morned", "k8s", "kubernetes", "requests", "hiccups")) {
      assertThat(Vocabulary.of(lexicon, "en").term(word))
          .isEqualTo(Vocabulary.of(BUNDLED, "en").term(word));
    }
    assertThat(rank.score("How do I buy a cheap car?", "Purchasing an inexpensive automobile"))
        .isEqualTo(
            SenseRank.bundled()
                .score("How do I buy a cheap car?", "Purchasing an inexpensive automobile"));
  }
}
