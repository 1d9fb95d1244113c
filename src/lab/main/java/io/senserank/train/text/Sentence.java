package io.senserank.train.text;

import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A text as a list of tokens, for making variants of it. Immutable. */
public record Sentence(List<String> tokens, Vocabulary vocabulary) {
  public static Sentence of(String text, Vocabulary vocabulary) {
    return new Sentence(Tokenizer.tokens(text).stream().map(Token::text).toList(), vocabulary);
  }

  /** One of the items, or none if there is none. */
  static <T> Optional<T> any(List<T> items, Random random) {
    return items.isEmpty()
        ? Optional.empty()
        : Optional.of(items.get(random.nextInt(items.size())));
  }

  public int size() {
    return tokens.size();
  }

  /** The empty word outside the sentence. */
  Word word(int token) {
    return vocabulary.word(token >= 0 && token < size() ? tokens.get(token) : "");
  }

  boolean hasAt(int token, String... lemmas) {
    return List.of(lemmas).contains(word(token).lemma());
  }

  /** One of the places that pass the test. */
  Optional<Integer> anyPlace(IntPredicate test, Random random) {
    return any(IntStream.range(0, size()).filter(test).boxed().toList(), random);
  }

  /** With the tokens from {@code from} up to {@code to} replaced by the words of a text. */
  Sentence splice(int from, int to, String text) {
    List<String> changed = new ArrayList<>(tokens.subList(0, from));
    changed.addAll(of(text, vocabulary).tokens());
    changed.addAll(tokens.subList(to, size()));
    return new Sentence(changed, vocabulary);
  }

  Sentence replace(int token, String text) {
    return splice(token, token + 1, text);
  }

  Sentence append(String text) {
    return splice(size(), size(), text);
  }

  Sentence swap(int a, int b) {
    List<String> changed = new ArrayList<>(tokens);
    Collections.swap(changed, a, b);
    return new Sentence(changed, vocabulary);
  }

  String text(int from, int to) {
    return String.join(" ", tokens.subList(from, to));
  }

  public String text() {
    return text(0, size());
  }
}
