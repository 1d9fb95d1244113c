package io.senserank.text.word;

import static io.senserank.Samples.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Spelling;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {
  @ParameterizedTest
  @CsvSource({
    "went,go",
    "children,child",
    "Mice,mouse",
    "buying,buy",
    "cars,car",
    "was,be",
    "Café,cafe"
  })
  void inflectedFormsHaveTheirLemma(String form, String lemma) {
    assertThat(ENGLISH.word(form).lemma()).isEqualTo(lemma);
    assertThat(ENGLISH.term(form)).isEqualTo(ENGLISH.term(lemma));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "india",
        "california",
        "mumbai",
        "bad",
        "evening",
        "morning",
        "always",
        "ios",
        "aws",
        "paris",
        "redis",
        "news",
        "snake_cases"
      })
  void wordNetOverrulesCoreNlpsMistakes(String word) {
    assertThat(ENGLISH.word(word).lemma()).isEqualTo(word);
  }

  @ParameterizedTest
  @CsvSource({"three,3", "'1,000',1000", "2.0,2", "3.10,3.10", "21st,21", "5k,5000"})
  void numbersHaveOneSpelling(String number, String digits) {
    assertThat(ENGLISH.word(number).kind()).isEqualTo(Kind.NUMBER);
    assertThat(ENGLISH.word(number).lemma()).isEqualTo(digits);
  }

  @Test
  void aBritishSpellingThatWordNetLacksTakesTheAmericanLemma() {
    assertThat(ENGLISH.word("antisepticised").lemma()).isEqualTo("antisepticize");
  }

  @Test
  void capitalsMakeACountryOfUs() {
    assertThat(ENGLISH.word("us").kind()).isEqualTo(Kind.STOP);
    assertThat(ENGLISH.word("US").kind()).isEqualTo(Kind.NAME);
  }

  @Test
  void aPhraseIsFoundInflectedButNotAcrossPunctuation() {
    Passage idiom = Samples.passage("He kicked the bucket");
    assertThat(idiom.word(idiom.units() - 1).lemma()).isEqualTo("kick the bucket");
    assertThat(idiom.span(idiom.units() - 1)).isEqualTo(0b1110);
    assertThat(Samples.passage("credit, card").units()).isEqualTo(2);
  }

  @Test
  void oneSlipIsAnEditDistanceOfOne() {
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      String a = Integer.toString(random.nextInt(200), 3);
      String b = Integer.toString(random.nextInt(200), 3);
      assertThat(Spelling.oneSlipApart(a, b))
          .as(a + " " + b)
          .isEqualTo(!a.equals(b) && (edits(a).contains(b) || edits(b).contains(a)));
    }
  }

  private static List<String> edits(String word) {
    return IntStream.range(0, word.length())
        .boxed()
        .<String>mapMulti(
            (i, edits) -> {
              for (String letter : List.of("", "0", "1", "2")) {
                edits.accept(word.substring(0, i) + letter + word.substring(i + 1));
              }
              if (i > 0) {
                edits.accept(
                    word.substring(0, i - 1)
                        + word.charAt(i)
                        + word.charAt(i - 1)
                        + word.substring(i + 1));
              }
            })
        .toList();
  }
}
