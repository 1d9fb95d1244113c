package io.senserank.similarity.measure;

import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.deep.DeepRanking;
import io.senserank.similarity.post.PostScorer;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import org.apache.lucene.util.BytesRef;

/**
 * How queries are compared with texts. Immutable and thread-safe.
 *
 * @param name that of the measure
 * @param partial whether the query is still being typed
 */
public record Comparison(
    String name, Measure measure, Vocabulary ofQuery, Vocabulary ofText, boolean partial) {
  /**
   * Compares finished texts by the measure with this name.
   *
   * @throws IllegalArgumentException if there is no such measure
   */
  public static Comparison of(String measure, Vocabulary ofQuery, Vocabulary ofText) {
    return new Comparison(
        measure, Measures.named(measure, ofQuery, ofText), ofQuery, ofText, false);
  }

  /** The same for a query that is, or is not, still being typed. */
  public Comparison withPartial(boolean stillTyping) {
    return new Comparison(name, measure, ofQuery, ofText, stillTyping);
  }

  /** The same by another measure. */
  public Comparison withMeasure(String other) {
    return of(other, ofQuery, ofText).withPartial(partial);
  }

  /** Whether the measure reads posts whole, and learns from a collection when it searches one. */
  public boolean readsPosts() {
    return measure instanceof LearnedMeasure || measure instanceof DeepMeasure;
  }

  /** A scorer for one query. */
  public PairScorer against(StoredPost query) {
    if (measure instanceof DeepMeasure deep) {
      return DeepRanking.ofPairs(deep, this, query);
    }
    return readsPosts() ? new PostScorer(this, query) : byPassages(query);
  }

  /** A scorer by which a short text scores as the best passage of a long one. */
  public PairScorer byPassages(StoredPost query) {
    return new PassageScorer(this, query);
  }

  /** The same for a stored text in one field. */
  public PairScorer against(BytesRef query) {
    return against(StoredPost.of(query));
  }

  /** A scorer for one passage, which remembers what it works out for about so many words. */
  public Measure.Scorer against(Passage query, int mostWords) {
    Measure.Scorer scorer = measure.against(query, mostWords);
    return partial ? new PartialScorer(query, scorer, ofText) : scorer;
  }
}
