package io.senserank.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconTest {
  private final Lexicon lexicon = Lexicons.inUserCache().bundled();

  @Test
  void isOpenedOnce() {
    assertThat(Lexicons.inUserCache().bundled()).isSameAs(lexicon);
  }

  @Test
  void holdsAllOfWordNet() {
    assertThat(lexicon.synsetCount()).isEqualTo(117_659);
    assertThat(lexicon.entry("en", "zzzzz")).isNull();
  }

  @Test
  void sensesComeCommonestFirstAcrossPartsOfSpeech() {
    Entry run = lexicon.entry("en", "run");
    assertThat(run.senses().get(0).partOfSpeech()).isEqualTo('v');
    assertThat(run.senses()).extracting(sense -> -sense.count()).isSorted();
  }

  @Test
  void aSynsetHasItsNeighboursMembersAndGloss() {
    int dog = lexicon.synsetId("02084071-n");
    assertThat(lexicon.entry("en", "dog").senses().get(0).synset()).isEqualTo(dog);
    assertThat(lexicon.synset(dog).neighbours()).hasSize(23).isSorted();
    assertThat(lexicon.synset(dog).hypernyms()).contains(lexicon.synsetId("02083346-n"));
    assertThat(lexicon.members("en", dog))
        .extracting(Entry::lemma)
        .containsExactlyInAnyOrder("dog", "domestic dog", "canis familiaris");
    assertThat(lexicon.gloss(dog)).startsWith("a member of the genus Canis");
  }

  @Test
  void lemmasAreTiedToEachOther() {
    assertThat(lexicon.entry("en", "france").related(Relation.NATIONALITY)).contains("french");
    assertThat(lexicon.entry("en", "decide").related(Relation.DERIVATION)).contains("decision");
    assertThat(lexicon.entry("en", "buy").related(Relation.ANTONYM)).contains("sell");
    assertThat(lexicon.lemmasStartingWith("en", "kick the", 5)).contains("kick the bucket");
  }

  @Test
  void aMissingOrForeignFileIsRefusedByName(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("site.lexicon");
    assertThatThrownBy(() -> Lexicons.in(folder).open(file))
        .hasMessageContaining("site.lexicon does not exist");
    Files.writeString(file, "k8s, kubernetes");
    assertThatThrownBy(() -> Lexicons.in(folder).open(file))
        .hasMessageContaining("site.lexicon is not a SenseRank lexicon");
  }
}
