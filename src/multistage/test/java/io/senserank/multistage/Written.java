package io.senserank.multistage;

import static java.util.stream.Collectors.joining;

import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.multistage.feature.SentencePair;
import io.senserank.multistage.feature.Thresholds;
import io.senserank.multistage.sentence.Idf;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Reader;
import io.senserank.multistage.sentence.Sentence;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sentences with their syntax written out, so that the features are tested without the models. */
public final class Written {
  public static final Lexicon BUNDLED = Lexicons.inUserCache().bundled();

  /** Calls every token a noun that stands alone. */
  public static final Parser FLAT = tokens -> Collections.nCopies(tokens.size(), node("word"));

  /** No cosine passes these. */
  static final Thresholds NO_VECTORS = new Thresholds(1, 1);

  /** The weight of the words in {@link #IDF}. Every other word weighs twice as much. */
  public static final double UNIT = Math.log(10);

  private static final Idf IDF = new Idf(99, Map.of("the", 9, "a", 9, "car", 9, "dog", 9));

  private Written() {}

  public static SentencePair pair(String first, String second) {
    return pair(first, second, BUNDLED, NO_VECTORS);
  }

  /** Each token is {@code word[/TAG[/head/relation[/ENTITY]]]}, with heads counted from 1. */
  public static SentencePair pair(
      String first, String second, Lexicon lexicon, Thresholds thresholds) {
    return new SentencePair(sentence(first, lexicon), sentence(second, lexicon), thresholds);
  }

  static Passage passage(String text, Lexicon lexicon) {
    return Passage.allOf(StoredText.of(text), Vocabulary.of(lexicon, "en")).get(0);
  }

  private static Sentence sentence(String written, Lexicon lexicon) {
    List<String> tokens = List.of(written.split(" ", -1));
    String text = tokens.stream().map(token -> token.split("/", -1)[0]).collect(joining(" "));
    Parser parser = unused -> tokens.stream().map(Written::node).toList();
    return new Reader(Vocabulary.of(lexicon, "en"), parser, IDF).read(passage(text, lexicon));
  }

  private static Parser.Node node(String token) {
    List<String> given = List.of(token.split("/", -1));
    List<String> all =
        Stream.concat(given.stream(), Stream.of("", "NN", "0", "root", "O").skip(given.size()))
            .toList();
    return new Parser.Node(all.get(1), Integer.parseInt(all.get(2)) - 1, all.get(3), all.get(4));
  }
}
