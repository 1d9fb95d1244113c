package io.senserank;

import io.senserank.dedupe.DuplicateFinder;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.search.Duplicates;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.SenseFields;
import io.senserank.search.rank.DocumentScorer;
import io.senserank.search.rank.Reranker;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.TextScorer;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Scores texts by meaning, finds their duplicates, and searches a Lucene index, with the same
 * results as the Solr plugin. Immutable and thread-safe, with nothing to close. Bad input gives an
 * {@link IllegalArgumentException}; a query may have 10,000 characters, and a text 1,000,000.
 *
 * <pre>{@code
 * float score = SenseRank.bundled().score("How do I buy a car?", "How to purchase an automobile");
 * }</pre>
 *
 * <p>This class, {@link Explanation} and {@link Duplicates} are the supported API.
 */
public final class SenseRank {
  private final String measure;
  private final Comparison comparison;

  private SenseRank(String measure, Comparison comparison) {
    this.measure = measure;
    this.comparison = comparison;
  }

  /** The measure {@code sense} in English, with the lexicon inside the jar. */
  public static SenseRank bundled() {
    return of(Lexicons.inUserCache().bundled());
  }

  /** The measure {@code sense} in English, with a lexicon that the command line wrote. */
  public static SenseRank open(Path lexicon) {
    return of(Lexicons.inUserCache().open(lexicon));
  }

  /** For SenseRank's own packages, and not part of the supported API. */
  public static SenseRank of(Lexicon lexicon) {
    Vocabulary english = Vocabulary.of(lexicon, "en");
    return new SenseRank(Measures.SENSE, Comparison.of(Measures.SENSE, english, english));
  }

  /**
   * The same with another measure: {@code sense}, {@code duplicate}, {@code kernel}, {@code
   * alignment} or {@code multistage}.
   */
  public SenseRank withMeasure(String name) {
    return new SenseRank(name, comparison.withMeasure(name));
  }

  /** The same for queries and texts in these languages, such as {@code es} and {@code en}. */
  public SenseRank withLanguages(String ofQuery, String ofText) {
    Lexicon lexicon = comparison.ofText().lexicon();
    Comparison other =
        Comparison.of(measure, Vocabulary.of(lexicon, ofQuery), Vocabulary.of(lexicon, ofText));
    return new SenseRank(measure, other.withPartial(comparison.partial()));
  }

  /** The same for queries that are still being typed, whose last word may be a prefix. */
  public SenseRank withPartial(boolean stillTyping) {
    return new SenseRank(measure, comparison.withPartial(stillTyping));
  }

  /** How alike the two are, from 0 to 1. */
  public float score(String query, String text) {
    return scorer(query).score(stored(text));
  }

  /** The score of each text; quicker than one call for each. */
  public float[] scores(String query, List<String> texts) {
    TextScorer scorer = scorer(query);
    float[] scores = new float[texts.size()];
    int next = 0;
    for (String text : texts) {
      scores[next++] = scorer.score(stored(text));
    }
    return scores;
  }

  /** The score, with the aligned words, the conflicts and each kind of evidence's part in it. */
  public Explanation explain(String query, String text) {
    return scorer(query).explain(stored(text));
  }

  /** The same for a document whose field was indexed with {@link #fields}. */
  public Explanation explain(IndexSearcher searcher, String field, String query, int doc)
      throws IOException {
    IndexReader reader = searcher.getIndexReader();
    if (doc < 0 || doc >= reader.maxDoc()) {
      throw new IllegalArgumentException("the index has no document " + doc);
    }
    return new DocumentScorer(reader, fieldQuery(field, query)).explain(doc).get(0).explanation();
  }

  /**
   * The texts that ask the same thing, as {@code dedupe} finds them: on all cores, and by the
   * measure {@code duplicate} whatever this one is.
   *
   * @param threshold the least score of a duplicate, above 0 and up to 1; 0.5 is a confident yes
   */
  public Duplicates duplicates(List<String> texts, float threshold) {
    if (!(threshold > 0 && threshold <= 1)) {
      throw new IllegalArgumentException(
          "the threshold " + threshold + " is not above 0 and up to 1");
    }
    Vocabulary words = comparison.ofText();
    return DuplicateFinder.find(
        Comparison.of(Measures.DUPLICATE, words, words),
        threshold,
        List.copyOf(texts),
        steps -> {});
  }

  /** The analyzer that an index writer needs for the {@link #fields}. */
  public Analyzer analyzer() {
    return new TermAnalyzer(comparison.ofText(), true);
  }

  /** What to add to a document, once for each field name, to make a text searchable. */
  public List<IndexableField> fields(String name, String text) {
    return new ArrayList<>(SenseFields.of(name, text, TextField.TYPE_NOT_STORED, false));
  }

  /** The best matches of a query in a field, best first, at the measure's default depth. */
  public ScoreDoc[] search(IndexSearcher searcher, String field, String query) throws IOException {
    return search(searcher, field, query, SenseSearch.defaultDepth(comparison), null);
  }

  /** The best {@code depth} lexical candidates that pass the filter, ranked by the measure. */
  public ScoreDoc[] search(
      IndexSearcher searcher, String field, String query, int depth, @Nullable Query filter)
      throws IOException {
    return new SenseSearch(fieldQuery(field, query), depth, 0).run(searcher, filter, () -> {});
  }

  /**
   * The hits of a query of your own, with their scores by the measure, best first. The field must
   * have been indexed with {@link #fields}; for other texts there is {@link #scores}.
   */
  public ScoreDoc[] rerank(IndexSearcher searcher, String field, String query, ScoreDoc[] hits)
      throws IOException {
    return new Reranker(searcher.getIndexReader(), () -> {})
        .rerank(
            fieldQuery(field, query),
            Arrays.stream(hits).mapToInt(hit -> hit.doc).toArray(),
            hits.length);
  }

  /** For SenseRank's own packages, and not part of the supported API. */
  public Comparison comparison() {
    return comparison;
  }

  private List<FieldQuery> fieldQuery(String field, String query) {
    return List.of(FieldQuery.of(field, comparison, query));
  }

  private TextScorer scorer(String query) {
    return comparison.against(StoredText.of(Limits.checkQuery(query)));
  }

  private static BytesRef stored(String text) {
    return StoredText.of(Limits.checkText("the text", text));
  }
}
