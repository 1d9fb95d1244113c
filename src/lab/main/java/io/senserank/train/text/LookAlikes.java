package io.senserank.train.text;

import io.senserank.lexicon.Relation;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes the smallest changes to an English question that make it ask something else. */
public final class LookAlikes {
  public static final int KINDS = 8;

  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final String[] QUESTION_WORDS = {"how", "why", "when", "where", "who"};

  private final Random random;
  private final Map<Integer, List<Word>> wordsByParent = new HashMap<>();
  private final List<Word> names = new ArrayList<>();

  /** The words that it puts in come from these sentences. */
  public LookAlikes(List<Sentence> sentences, Random random) {
    this.random = random;
    Set<String> seen = new HashSet<>();
    for (Sentence sentence : sentences) {
      for (int i = 0; i < sentence.size(); i++) {
        Word word = sentence.word(i);
        if (word.kind() == Kind.NAME || word.kind() == Kind.UNKNOWN) {
          names.add(word);
        }
        if (word.kind() != Kind.NUMBER && seen.add(word.lemma())) {
          for (int parent : word.senses().parents()) {
            wordsByParent.computeIfAbsent(parent, key -> new ArrayList<>()).add(word);
          }
        }
      }
    }
  }

  /** A look-alike of one of the {@link #KINDS}, if the sentence allows it. */
  public Optional<Sentence> make(int kind, Sentence sentence) {
    return switch (kind) {
      case 0 -> negate(sentence);
      case 1 -> useOpposite(sentence);
      case 2 -> changeNumber(sentence);
      case 3 -> changeName(sentence);
      case 4 -> changeQuestionWord(sentence);
      case 5 -> reverseRoles(sentence);
      case 6 -> changeCode(sentence);
      default -> useSibling(sentence);
    };
  }

  private Optional<Sentence> negate(Sentence sentence) {
    if (sentence.anyPlace(i -> sentence.word(i).kind() == Kind.NEGATION, random).isPresent()) {
      return Optional.empty();
    }
    return sentence
        .anyPlace(i -> sentence.hasAt(i, "be", "do", "can", "should", "will", "with"), random)
        .map(
            i ->
                sentence.hasAt(i, "with")
                    ? sentence.replace(i, "without")
                    : sentence.splice(i + 1, i + 1, "not"));
  }

  private Optional<Sentence> useOpposite(Sentence sentence) {
    return sentence
        .anyPlace(i -> !opposites(sentence, i).isEmpty(), random)
        .flatMap(
            i -> Sentence.any(opposites(sentence, i), random).map(o -> sentence.replace(i, o)));
  }

  private static List<String> opposites(Sentence sentence, int token) {
    if (sentence.hasAt(token, "before", "after")) {
      return List.of(sentence.hasAt(token, "before") ? "after" : "before");
    }
    return sentence.vocabulary().entries(sentence.tokens().get(token)).stream()
        .filter(entry -> sentence.word(token).isContent())
        .flatMap(entry -> entry.related(Relation.ANTONYM).stream())
        .toList();
  }

  private Optional<Sentence> changeNumber(Sentence sentence) {
    return sentence
        .anyPlace(i -> sentence.word(i).form().matches("\\d{1,9}"), random)
        .map(
            i ->
                sentence.replace(
                    i,
                    String.valueOf(
                        Long.parseLong(sentence.word(i).form()) + 1 + random.nextInt(3))));
  }

  private Optional<Sentence> changeCode(Sentence sentence) {
    return sentence
        .anyPlace(
            i ->
                sentence.word(i).kind() != Kind.NUMBER
                    && DIGIT.matcher(sentence.word(i).form()).find(),
            random)
        .map(
            i ->
                sentence.replace(
                    i,
                    DIGIT
                        .matcher(sentence.word(i).form())
                        .replaceFirst(digit -> digit.group().equals("2") ? "3" : "2")));
  }

  private Optional<Sentence> changeName(Sentence sentence) {
    return sentence
        .anyPlace(
            i -> sentence.word(i).kind() == Kind.NAME || sentence.word(i).kind() == Kind.UNKNOWN,
            random)
        .flatMap(
            i ->
                sibling(sentence.word(i))
                    .or(() -> Sentence.any(names, random))
                    .filter(name -> name.lemmaHash() != sentence.word(i).lemmaHash())
                    .map(name -> sentence.replace(i, name.form())));
  }

  private Optional<Sentence> changeQuestionWord(Sentence sentence) {
    String other = QUESTION_WORDS[random.nextInt(QUESTION_WORDS.length)];
    return sentence.hasAt(0, QUESTION_WORDS)
            && !sentence.hasAt(0, other)
            && !sentence.word(1).isContent()
        ? Optional.of(sentence.replace(0, other))
        : Optional.empty();
  }

  private Optional<Sentence> reverseRoles(Sentence sentence) {
    if (sentence
        .anyPlace(i -> sentence.word(i).isSymmetric() && sentence.word(i).isContent(), random)
        .isPresent()) {
      return Optional.empty();
    }
    return sentence
        .anyPlace(
            i ->
                (sentence.hasAt(i, "to", "than", "from", "on", "for", "of", "before", "after")
                        || sentence.word(i).isContent())
                    && sentence.word(i - 1).isContent()
                    && sentence.word(i + 1).isContent()
                    && sentence.word(i - 1).lemmaHash() != sentence.word(i + 1).lemmaHash(),
            random)
        .map(i -> sentence.swap(i - 1, i + 1));
  }

  private Optional<Sentence> useSibling(Sentence sentence) {
    return sentence
        .anyPlace(
            i -> sentence.word(i).kind() == Kind.COMMON && sentence.word(i).weight() > 0.8, random)
        .flatMap(i -> sibling(sentence.word(i)).map(other -> sentence.replace(i, other.form())));
  }

  /** Another thing of the same kind, which shares no sense with the word. */
  private Optional<Word> sibling(Word word) {
    List<Word> siblings =
        Arrays.stream(word.senses().parents())
            .boxed()
            .flatMap(parent -> wordsByParent.getOrDefault(parent, List.of()).stream())
            .filter(other -> other.kind() == word.kind() && other.termHash() != word.termHash())
            .toList();
    return Sentence.any(siblings, random)
        .filter(other -> word.senses().shared(other.senses()) == 0);
  }
}
