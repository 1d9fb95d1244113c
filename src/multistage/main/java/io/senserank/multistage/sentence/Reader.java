package io.senserank.multistage.sentence;

import edu.stanford.nlp.process.Morphology;
import io.senserank.cache.BoundedCache;
import io.senserank.multistage.sentence.Parser.Node;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.util.List;
import java.util.regex.Pattern;

/** Analyses English passages. Thread-safe. */
public final class Reader {
  private static final Pattern DEGREE_TAG = Pattern.compile("(JJ|RB)[RS]");
  private static final Pattern LETTERS = Pattern.compile("[a-z]{3,40}");

  private final BoundedCache<Term> terms = new BoundedCache<>(10_000);
  private final long scope = BoundedCache.newScope();
  private final Vocabulary vocabulary;
  private final Parser parser;
  private final Idf idf;

  /** Takes words from the vocabulary, syntax from the parser and weights from the table. */
  public Reader(Vocabulary vocabulary, Parser parser, Idf idf) {
    this.vocabulary = vocabulary;
    this.parser = parser;
    this.idf = idf;
  }

  /** The analysis, which stays valid when the passage is filled again. */
  public Sentence read(Passage passage) {
    List<Node> nodes = parser.parse(passage.tokens());
    Term[] units = new Term[passage.units()];
    long[] spans = new long[units.length];
    for (int unit = 0; unit < units.length; unit++) {
      Word typed = passage.word(unit);
      Word word = unit < nodes.size() ? positiveDegree(typed, nodes.get(unit).tag()) : typed;
      units[unit] =
          terms.get(
              scope + word.identity(), word.form(), unused -> new Term(word, vocabulary, idf));
      spans[unit] = passage.span(unit);
    }
    return new Sentence(nodes, units, spans);
  }

  /** Only the tag tells "bigger" from "bitter". */
  private Word positiveDegree(Word word, String tag) {
    boolean graded =
        word.isContent()
            && DEGREE_TAG.matcher(tag).matches()
            && LETTERS.matcher(word.form()).matches();
    return graded ? vocabulary.word(Morphology.lemmaStatic(word.form(), tag)) : word;
  }
}
