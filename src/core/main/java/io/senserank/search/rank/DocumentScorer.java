package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.PostReader;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.token.StoredPost;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.util.BytesRef;

/**
 * Gives documents the pair's own score: the weighted mean over the fields of each field's best
 * value. Quickest in rising order of documents. Not thread-safe.
 */
public final class DocumentScorer {
  /**
   * The evidence from one field.
   *
   * @param share the field's part of the weights
   * @param value the stored form of its best value
   */
  public record FieldExplanation(
      String field, float share, BytesRef value, Explanation explanation) {
    static FieldExplanation of(List<FieldQuery> fields, int field, BestValue best) {
      float share = mean(fields, each -> each == field ? 1 : 0);
      return new FieldExplanation(
          fields.get(field).field(), share, best.title(), best.explanation());
    }
  }

  private final List<FieldQuery> fields;
  private final PairScorer[] scorers;
  private final PostReader[] readers;
  private final float[] best;
  private long workDone;

  /** Scores the reader's documents, by their numbers in it. */
  public DocumentScorer(IndexReader reader, List<FieldQuery> fields) {
    this.fields = fields;
    scorers = new PairScorer[fields.size()];
    readers = new PostReader[fields.size()];
    best = new float[fields.size()];
    for (int i = 0; i < scorers.length; i++) {
      scorers[i] = fields.get(i).comparison().against(fields.get(i).query());
      readers[i] = new PostReader(reader, fields.get(i));
    }
  }

  /** The weighted mean of the fields' scores. */
  static float mean(List<FieldQuery> fields, IntToDoubleFunction score) {
    double sum = 0;
    double weights = 0;
    for (int i = 0; i < fields.size(); i++) {
      sum += score.applyAsDouble(i) * fields.get(i).weight();
      weights += fields.get(i).weight();
    }
    return (float) (sum / weights);
  }

  /** From 0 to 1. */
  public float score(int doc) throws IOException {
    return score(doc, () -> {});
  }

  /** The same; {@code checkpoint} runs before each alignment, and may throw to give up. */
  public float score(int doc, Runnable checkpoint) throws IOException {
    long workBefore = workDone;
    for (int i = 0; i < scorers.length; i++) {
      List<StoredPost> posts = readers[i].read(doc);
      workDone += readers[i].work(posts);
      if (fields.get(i).comparison().measure().shortlist().isPresent()) {
        Limits.checkWork(workDone - workBefore);
      }
      best[i] = 0;
      for (StoredPost post : posts) {
        best[i] = Math.max(best[i], scorers[i].score(post, checkpoint));
      }
    }
    return mean(fields, field -> best[field]);
  }

  /** The evidence for {@link #score}, for each field in turn. */
  public List<FieldExplanation> explain(int doc) throws IOException {
    List<FieldExplanation> explanations = new ArrayList<>();
    for (int i = 0; i < scorers.length; i++) {
      explanations.add(
          FieldExplanation.of(fields, i, BestValue.of(readers[i].read(doc), scorers[i]::explain)));
    }
    return explanations;
  }

  /** What scoring the document would cost, in the units of {@link Limits#WORK}. */
  public long work(int doc) throws IOException {
    long work = 0;
    for (PostReader reader : readers) {
      work += reader.work(reader.read(doc));
    }
    return work;
  }

  /** What {@link #score} has cost so far. */
  public long workDone() {
    return workDone;
  }
}
