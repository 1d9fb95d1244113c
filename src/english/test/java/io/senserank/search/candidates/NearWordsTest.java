package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.text.language.Spelling;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NearWordsTest {
  private final NearWords near = NearWords.of(Samples.ENGLISH.lexicon());

  @Test
  void findsEveryWordThatIsOneSlipAway() {
    Random random = new Random(5);
    List<String> words = Samples.ENGLISH.lexicon().vectors().words();
    for (int round = 0; round < 150; round++) {
      StringBuilder typed = new StringBuilder(words.get(random.nextInt(words.size())));
      typed.insert(1 + random.nextInt(typed.length()), (char) ('a' + random.nextInt(26)));
      if (random.nextBoolean()) {
        typed.deleteCharAt(1 + random.nextInt(typed.length() - 1));
      }
      String form = typed.toString();
      if (form.length() >= 4) {
        assertThat(near.spelledLike(form))
            .isEqualTo(
                words.stream()
                    .filter(w -> w.charAt(0) == form.charAt(0) && Spelling.oneSlipApart(form, w))
                    .toList());
      }
    }
  }

  @Test
  void findsWordsOfLikeMeaning() {
    assertThat(near.around(Samples.ENGLISH.word("laptop"))).containsKeys("laptop", "laptops");
  }

  @Test
  void aWordsAlternativesDoNotDependOnWhichSpellingCameFirst() {
    Widener widener = Widener.of(Samples.ENGLISH, Samples.ENGLISH);
    assertThat(widener.alternatives(Samples.ENGLISH.word("zorkLauncher")))
        .isNotSameAs(widener.alternatives(Samples.ENGLISH.word("zorklauncher")));
  }
}
