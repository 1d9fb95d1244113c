package io.senserank.train.text;

import io.senserank.lexicon.Entry;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Word;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** Changes an English question in ways that keep its meaning. */
public final class Rewordings {
  /** The openings in one list may stand for each other. */
  private static final List<List<String>> FRAMES =
      List.of(
          List.of(
              "how do i",
              "how can i",
              "how to",
              "how do you",
              "how should i",
              "how does one",
              "what is the way to",
              "what is the best way to",
              "is there a way to",
              "what are the steps to",
              "i want to",
              "i need to know how to",
              "help me",
              "can someone tell me how to",
              "what should i do to"),
          List.of("why is", "what is the reason that", "for what reason is", "how come"),
          List.of("why do", "why does", "what is the reason that", "what makes", "how come"),
          List.of("what is", "what 's", "can you tell me", "explain", "i want to know", "which is"),
          List.of("what are", "what are some", "which are", "list", "can you name"),
          List.of("can i", "is it possible to", "am i able to", "may i", "is it ok to"),
          List.of("should i", "is it a good idea to", "is it wise to", "do i need to"),
          List.of("where can i", "where do i", "where to", "in what place can i"));

  private static final List<String> COURTESIES =
      List.of("please", "thanks", "any ideas", "please help");

  private final Random random;

  public Rewordings(Random random) {
    this.random = random;
  }

  /** The sentence after some of the changes, each by chance. */
  public Sentence reword(Sentence original) {
    Sentence sentence = original;
    for (int change = 0; change < 8; change++) {
      boolean common = change < 3;
      if (random.nextInt(10) < (common ? 6 : 2)) {
        sentence = apply(change, sentence).orElse(sentence);
      }
    }
    return sentence;
  }

  private Optional<Sentence> apply(int change, Sentence sentence) {
    return switch (change) {
      case 0 -> reframe(sentence);
      case 1, 2 -> useSynonym(sentence);
      case 3 -> misspell(sentence);
      case 4 -> swapAroundAnd(sentence);
      case 5 -> moveEndToFront(sentence);
      case 6 -> dropArticle(sentence);
      default ->
          Sentence.any(COURTESIES, random).filter(c -> random.nextBoolean()).map(sentence::append);
    };
  }

  private Optional<Sentence> reframe(Sentence sentence) {
    for (int length = Math.min(6, sentence.size() - 1); length >= 2; length--) {
      int end = length;
      String opening = sentence.text(0, end).toLowerCase(Locale.ROOT);
      for (List<String> frame : FRAMES) {
        if (frame.contains(opening)) {
          return Sentence.any(frame, random).map(other -> sentence.splice(0, end, other));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Sentence> useSynonym(Sentence sentence) {
    return sentence
        .anyPlace(i -> !synonyms(sentence, i).isEmpty(), random)
        .flatMap(i -> Sentence.any(synonyms(sentence, i), random).map(s -> sentence.replace(i, s)));
  }

  /** Lemmas in real use whose commonest sense is the word's. */
  private static List<String> synonyms(Sentence sentence, int token) {
    Word word = sentence.word(token);
    if (!word.isContent() || word.senses().size() == 0) {
      return List.of();
    }
    int synset = word.senses().synset(0);
    return sentence.vocabulary().lexicon().members("en", synset).stream()
        .filter(entry -> entry.senses().get(0).synset() == synset && entry.count() > 0)
        .map(Entry::lemma)
        .filter(lemma -> !lemma.equals(word.lemma()))
        .toList();
  }

  private Optional<Sentence> misspell(Sentence sentence) {
    return sentence
        .anyPlace(
            i -> sentence.word(i).kind() == Kind.COMMON && sentence.word(i).form().length() > 5,
            random)
        .map(
            i -> {
              StringBuilder word = new StringBuilder(sentence.word(i).form());
              return sentence.replace(
                  i, word.deleteCharAt(1 + random.nextInt(word.length() - 2)).toString());
            });
  }

  private Optional<Sentence> swapAroundAnd(Sentence sentence) {
    return sentence
        .anyPlace(
            i ->
                sentence.hasAt(i, "and", "or", "versus")
                    && sentence.word(i - 1).isContent()
                    && sentence.word(i + 1).isContent(),
            random)
        .map(i -> sentence.swap(i - 1, i + 1));
  }

  private Optional<Sentence> moveEndToFront(Sentence sentence) {
    int size = sentence.size();
    return sentence
        .anyPlace(
            i ->
                i > 3
                    && size - i <= 4
                    && i < size - 1
                    && sentence.hasAt(i, "in", "on", "with", "after"),
            random)
        .map(i -> sentence.splice(i, size, "").splice(0, 0, sentence.text(i, size)));
  }

  private Optional<Sentence> dropArticle(Sentence sentence) {
    return sentence
        .anyPlace(i -> sentence.hasAt(i, "a", "the"), random)
        .map(i -> sentence.replace(i, ""));
  }
}
