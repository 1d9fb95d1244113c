package io.senserank.similarity.align;

import static io.senserank.Samples.RANK;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.evidence.Evidence;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
  @ParameterizedTest
  @CsvSource({
    "children,child,same lemma",
    "tallest,tall,same lemma",
    "buy,purchase,shared sense",
    "high blood pressure,hypertension,shared sense",
    "decide,decision,derivation",
    "France,French,nationality",
    "apple,pear,neighbour overlap",
    "recieve,receive,spelling",
    "three,3,same number",
    "two hundred fifty,250,same number",
    "natural language processing,NLP,acronym",
    "tool bar,toolbar,split or joined",
    "org.eclipse.Launcher,launcher,identifier part",
    "poodle,dog,broader or narrower",
    "laptop,computer,vector closeness"
  })
  void eachKindOfLinkHasItsReason(String query, String text, String reason) {
    assertThat(RANK.explain(query, text).links())
        .extracting(Explanation.Link::reason)
        .contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "open the file,close the file,opposite",
    "install the app,uninstall the app,opposite",
    "eat before a run,eat after a run,opposite",
    "upgrade to 3.1,upgrade to 3.10,different number",
    "what is error E23,what is error E24,different number",
    "mount an ext3 disk,mount an ext4 disk,different number",
    "hotels in Paris,hotels in London,different name",
    "it works,it doesn't work,negation",
    "Why do cats purr,How do cats purr,question word",
    "convert CSV to JSON,convert JSON to CSV,direction",
    "train from Rome to Milan,train to Rome from Milan,direction",
    "Do wolves hunt bears,Do bears hunt wolves,direction"
  })
  void eachKindOfConflictIsNamedAndIsNoDuplicate(String query, String text, String kind) {
    Explanation why = RANK.withMeasure("duplicate").explain(query, text);
    assertThat(why.conflicts()).extracting(Explanation.Conflict::kind).containsExactly(kind);
    assertThat(why.score()).isLessThan(Measures.DUPLICATE_THRESHOLD);
  }

  @ParameterizedTest
  @CsvSource({
    "Can I mix bleach and vinegar,Can I mix vinegar and bleach",
    "How do I get from Rome to Milan,How do I get to Milan from Rome",
    "Do wolves hunt bears,Are bears hunted by wolves",
    "Is it safe to swim or not,Is it safe to swim"
  })
  void harmlessChangesAreNoConflict(String query, String text) {
    assertThat(RANK.explain(query, text).conflicts()).isEmpty();
  }

  /** Users' thresholds rest on the scale, which a refit for ranking alone would not keep. */
  @Test
  void senseSpansTheScaleOfGrades() {
    assertThat(RANK.score("How do I buy a car?", "How can I buy a car?")).isGreaterThan(0.8f);
    assertThat(RANK.score("How do I buy a car?", "Why is the sky blue?")).isLessThan(0.12f);
  }

  @Test
  void aReversedDirectionRanksLowerAlsoInALooseRewording() {
    String query = "How can I turn a Word file into a PDF?";
    assertThat(RANK.score(query, "How do I convert a Word document to PDF?"))
        .isGreaterThan(RANK.score(query, "How do I convert a PDF file to a Word document?"));
  }

  @Test
  void noLookAlikeIsADuplicateAndMostRewordingsAre() throws IOException {
    SenseRank duplicate = RANK.withMeasure("duplicate");
    List<String[]> rows =
        Files.readAllLines(
                Path.of("src/english/test/resources/io/senserank/similarity/contrast.tsv"))
            .stream()
            .map(line -> line.split("\t"))
            .toList();
    assertThat(rows).noneMatch(row -> duplicate.score(row[1], row[3]) >= 0.5);
    assertThat(rows)
        .filteredOn(row -> duplicate.score(row[1], row[2]) >= 0.5)
        .hasSizeGreaterThanOrEqualTo(21);
    assertThat(rows)
        .filteredOn(row -> RANK.score(row[1], row[2]) > RANK.score(row[1], row[3]))
        .hasSizeGreaterThanOrEqualTo(24);
  }

  @Test
  void unalignedWordsAreComparedAsAWhole() {
    String query = "How do I get rid of mould?";
    assertThat(feature(Feature.RESIDUE_COSINE, query, "How do I remove mould?"))
        .isGreaterThan(feature(Feature.RESIDUE_COSINE, query, "How do I photograph mould?"));
    assertThat(feature(Feature.RESIDUE_MORE, query, query)).isZero();
  }

  @Test
  void anAddedClauseStandsAsideAndAnAddedWordDoesNot() {
    String query = "Can I drink coffee?";
    assertThat(feature(Feature.ASIDE_MORE, query, "I am a pilot. Can I drink coffee?"))
        .isPositive();
    assertThat(feature(Feature.ASIDE_MORE, query, "Can a pilot drink coffee?")).isZero();
  }

  @Test
  void onlyDuplicateSpendsTimeOnTheResidue() {
    Lexicon lexicon = RANK.comparison().ofText().lexicon();
    assertThat(LearnedMeasure.of("sense", lexicon).network().weighsResidue()).isFalse();
    assertThat(LearnedMeasure.of("duplicate", lexicon).network().weighsResidue()).isTrue();
  }

  private static float feature(Feature feature, String query, String text) {
    return feature.in(new Evidence(Samples.passage(query), 100).features(Samples.passage(text)));
  }

  @Test
  void skippingUnrelatedWordsAndForgettingChangeNoFeature() {
    Random random = new Random(4);
    for (int round = 0; round < 200; round++) {
      Passage query = Samples.passage(Samples.text(random));
      Evidence fast = new Evidence(query, 5);
      for (int candidate = 0; candidate < 15; candidate++) {
        Passage text = Samples.passage(Samples.text(random));
        Evidence plain =
            new Evidence(
                query,
                1000,
                (passage, vectors) ->
                    new EvidenceLinker(
                        passage,
                        vectors,
                        new QuerySieve(passage) {
                          @Override
                          long related(Word word) {
                            return ALL;
                          }
                        }));
        assertThat(fast.features(text)).isEqualTo(plain.features(text));
      }
    }
  }
}
