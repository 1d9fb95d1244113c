package io.senserank.text.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;

class ArabicLightStemmerTest {
  @Test
  void agreesWithLuceneWhereThereIsNoPrefix() throws IOException {
    Random random = new Random(1);
    String endings = "هانتويةى";
    try (Analyzer normaliser = with("arabicNormalization");
        Analyzer stemmer = with("arabicStem")) {
      for (int round = 0; round < 20_000; round++) {
        StringBuilder letters = new StringBuilder("م");
        for (int i = random.nextInt(7); i > 0; i--) {
          letters.append(
              random.nextInt(4) == 0
                  ? (char) (0x600 + random.nextInt(256))
                  : endings.charAt(random.nextInt(endings.length())));
        }
        String word = letters.toString();
        assertThat(ArabicLightStemmer.normalise(word)).isEqualTo(term(normaliser, word));
        assertThat(ArabicLightStemmer.withoutSuffixes(word)).isEqualTo(term(stemmer, word));
      }
    }
  }

  private static Analyzer with(String filter) throws IOException {
    return CustomAnalyzer.builder().withTokenizer("keyword").addTokenFilter(filter).build();
  }

  private static String term(Analyzer analyzer, String word) throws IOException {
    try (TokenStream terms = analyzer.tokenStream("", word)) {
      terms.reset();
      terms.incrementToken();
      return terms.getAttribute(CharTermAttribute.class).toString();
    }
  }
}
