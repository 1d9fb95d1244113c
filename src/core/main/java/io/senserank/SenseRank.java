package io.senserank;

import io.senserank.dedupe.DuplicateFinder;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.search.Duplicates;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.SenseFields;
import io.senserank.search.index.TextSource;
import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/**
 * Scores texts by meaning, finds their duplicates, and searches a Lucene index, with the same
 * results as the Solr plugin. Immutable and thread-safe, with nothing to close. Bad input gives an
 * {@link IllegalArgumentException}; a title or a body may have 1,000,000 characters.
 *
 * <pre>{@code
 * float score = SenseRank.bundled().score("How do I buy a car?", "How to purchase an automobile");
 * }</pre>
 *
 * <p>This class, {@link Post}, {@link Explanation} and {@link Duplicates} are the supported API.
 */
public final class SenseRank {
  private final Comparison comparison;
  private final boolean context;

  private SenseRank(Comparison comparison, boolean context) {
    this.comparison = comparison;
    this.context = context;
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
    return new SenseRank(Comparison.of(Measures.SENSE, english, english), true);
  }

  /**
   * The same with another measure: {@code sense}, {@code duplicate}, {@code deep}, {@code
   * deep_duplicate}, {@code kernel}, {@code alignment} or {@code multistage}.
   */
  public SenseRank withMeasure(String name) {
    return new SenseRank(comparison.withMeasure(name), context);
  }

  /** The same for queries and texts in these languages, such as {@code es} and {@code en}. */
  public SenseRank withLanguages(String ofQuery, String ofText) {
    Lexicon lexicon = comparison.ofText().lexicon();
    Comparison other =
        Comparison.of(
            comparison.name(), Vocabulary.of(lexicon, ofQuery), Vocabulary.of(lexicon, ofText));
    return new SenseRank(other.withPartial(comparison.partial()), context);
  }

  /** The same for queries that are still being typed, whose last word may be a prefix. */
  public SenseRank withPartial(boolean stillTyping) {
    return new SenseRank(comparison.withPartial(stillTyping), context);
  }

  /**
   * The same for searches that do, or do not, learn from the index. Without, a hit has the pair's
   * own score.
   */
  public SenseRank withContext(boolean learning) {
    return new SenseRank(comparison, learning);
  }

  /** How alike the two are, from 0 to 1. */
  public float score(String query, String text) {
    return score(Post.of(query), Post.of(text));
  }

  /** The same for two posts. */
  public float score(Post query, Post post) {
    return comparison.against(storedQuery(query)).score(stored(post));
  }

  /** The score of each text; quicker than one call for each. */
  public float[] scores(String query, List<String> texts) {
    return scores(Post.of(query), texts.stream().map(Post::of).toList());
  }

  /** The same for posts. */
  public float[] scores(Post query, List<Post> posts) {
    PairScorer scorer = comparison.against(storedQuery(query));
    float[] scores = new float[posts.size()];
    int next = 0;
    for (Post post : posts) {
      scores[next++] = scorer.score(stored(post));
    }
    return scores;
  }

  /** The score, with the aligned words, the conflicts and each kind of evidence's part in it. */
  public Explanation explain(String query, String text) {
    return explain(Post.of(query), Post.of(text));
  }

  /** The same for two posts. */
  public Explanation explain(Post query, Post post) {
    return comparison.against(storedQuery(query)).explain(stored(post));
  }

  /** The same for a document's score in a {@link #search} with the default depth and no filter. */
  public Explanation explain(IndexSearcher searcher, String field, String query, int doc)
      throws IOException {
    return explain(searcher, field, null, Post.of(query), doc);
  }

  /** The same for a post, and documents that may have a body. */
  public Explanation explain(
      IndexSearcher searcher, String titleField, @Nullable String bodyField, Post query, int doc)
      throws IOException {
    return explain(
        searcher, titleField, bodyField, query, SenseSearch.defaultDepth(comparison), null, doc);
  }

  /** The same for a {@link #search} with this depth and filter, on which its scores depend. */
  public Explanation explain(
      IndexSearcher searcher,
      String titleField,
      @Nullable String bodyField,
      Post query,
      int depth,
      @Nullable Query filter,
      int doc)
      throws IOException {
    if (doc < 0 || doc >= searcher.getIndexReader().maxDoc()) {
      throw new IllegalArgumentException("the index has no document " + doc);
    }
    PreparedSearch search = prepare(searcher, titleField, bodyField, query, depth);
    int[] candidates =
        context && comparison.readsPosts() ? search.candidates(filter, depth) : new int[0];
    return search.rank(candidates, () -> {}).explain(doc).get(0).explanation();
  }

  /**
   * The texts that ask the same thing, as {@code dedupe} finds them: on all cores, and by the
   * measure {@code duplicate}, or {@code deep_duplicate} if this one is either deep measure.
   *
   * @param threshold the least score of a duplicate, above 0 and up to 1; 0.5 is a confident yes
   */
  public Duplicates duplicates(List<String> texts, float threshold) {
    return duplicatesOfPosts(texts.stream().map(Post::of).toList(), threshold);
  }

  /** The same for posts. */
  public Duplicates duplicatesOfPosts(List<Post> posts, float threshold) {
    if (!(threshold > 0 && threshold <= 1)) {
      throw new IllegalArgumentException(
          "the threshold " + threshold + " is not above 0 and up to 1");
    }
    Vocabulary words = comparison.ofText();
    String verdict =
        comparison.measure() instanceof DeepMeasure ? Measures.DEEP_DUPLICATE : Measures.DUPLICATE;
    return new DuplicateFinder(Comparison.of(verdict, words, words), threshold)
        .withContext(context)
        .find(
            posts.stream().map(Post::title).toList(),
            posts.stream().map(Post::body).toList(),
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

  /** The same for a post, whose title and body go into a field each. */
  public List<IndexableField> fields(String titleField, String bodyField, Post post) {
    List<IndexableField> fields = fields(titleField, post.title());
    fields.addAll(fields(bodyField, post.body()));
    return fields;
  }

  /** The best matches of a query in a field, best first, at the measure's default depth. */
  public ScoreDoc[] search(IndexSearcher searcher, String field, String query) throws IOException {
    return search(searcher, field, null, Post.of(query));
  }

  /** The same for a post, and documents that may have a body. */
  public ScoreDoc[] search(
      IndexSearcher searcher, String titleField, @Nullable String bodyField, Post query)
      throws IOException {
    return search(
        searcher, titleField, bodyField, query, SenseSearch.defaultDepth(comparison), null);
  }

  /** The best {@code depth} lexical candidates that pass the filter, ranked by the measure. */
  public ScoreDoc[] search(
      IndexSearcher searcher, String field, String query, int depth, @Nullable Query filter)
      throws IOException {
    return search(searcher, field, null, Post.of(query), depth, filter);
  }

  /** The same for a post, and documents that may have a body. */
  public ScoreDoc[] search(
      IndexSearcher searcher,
      String titleField,
      @Nullable String bodyField,
      Post query,
      int depth,
      @Nullable Query filter)
      throws IOException {
    return prepare(searcher, titleField, bodyField, query, depth).run(filter, () -> {}).hits();
  }

  /**
   * The hits of a query of your own, with their scores by the measure, best first. The field must
   * have been indexed with {@link #fields}; for other texts there is {@link #scores}.
   */
  public ScoreDoc[] rerank(IndexSearcher searcher, String field, String query, ScoreDoc[] hits)
      throws IOException {
    return rerank(searcher, field, null, Post.of(query), hits);
  }

  /** The same for a post, and documents that may have a body. */
  public ScoreDoc[] rerank(
      IndexSearcher searcher,
      String titleField,
      @Nullable String bodyField,
      Post query,
      ScoreDoc[] hits)
      throws IOException {
    int depth = Math.max(1, Math.min(Limits.DEPTH, hits.length));
    return prepare(searcher, titleField, bodyField, query, depth)
        .rank(Arrays.stream(hits).mapToInt(hit -> hit.doc).toArray(), () -> {})
        .hits();
  }

  /** For SenseRank's own packages, and not part of the supported API. */
  public Comparison comparison() {
    return comparison;
  }

  private PreparedSearch prepare(
      IndexSearcher searcher, String titleField, @Nullable String bodyField, Post query, int depth)
      throws IOException {
    FieldQuery.Body body =
        bodyField == null ? null : new FieldQuery.Body(bodyField, TextSource.DOC_VALUES);
    FieldQuery field =
        new FieldQuery(titleField, 1, TextSource.DOC_VALUES, body, comparison, storedQuery(query));
    return new SenseSearch(List.of(field), depth, 0, context).prepare(searcher, -1);
  }

  private static StoredPost storedQuery(Post query) {
    return StoredPost.of(
        Limits.checkQuery(query.title()), Limits.checkText("the query's body", query.body()));
  }

  private static StoredPost stored(Post post) {
    return StoredPost.of(
        Limits.checkText("the text", post.title()), Limits.checkText("the body", post.body()));
  }
}
