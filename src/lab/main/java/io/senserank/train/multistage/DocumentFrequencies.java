package io.senserank.train.multistage;

import io.senserank.multistage.sentence.Idf;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the fixed table of word weights for the measure {@code multistage}. */
final class DocumentFrequencies {
  /** A rarer lemma weighs as one that was never seen, which keeps the table small. */
  private static final int FEWEST = 3;

  /** A quarter of the definitions weighs words as well as all do, and is read sooner. */
  private static final int STRIDE = 4;

  private DocumentFrequencies() {}

  /** Counts lemmas in the texts and in WordNet's definitions, which make up for a lack of texts. */
  static Idf of(Vocabulary english, Stream<String> texts) {
    Stream<String> definitions =
        IntStream.iterate(0, id -> id < english.lexicon().synsetCount(), id -> id + STRIDE)
            .mapToObj(english.lexicon()::gloss)
            .filter(gloss -> !gloss.isEmpty());
    List<String> documents = Stream.concat(texts.distinct(), definitions).toList();
    Map<String, String> lemmas = new HashMap<>();
    Map<String, Integer> frequencies = new HashMap<>();
    for (String document : documents) {
      Tokenizer.tokens(document).stream()
          .map(Token::text)
          .map(token -> lemmas.computeIfAbsent(token, unused -> english.word(token).lemma()))
          .distinct()
          .forEach(lemma -> frequencies.merge(lemma, 1, Integer::sum));
    }
    frequencies.values().removeIf(frequency -> frequency < FEWEST);
    return new Idf(documents.size(), frequencies);
  }
}
