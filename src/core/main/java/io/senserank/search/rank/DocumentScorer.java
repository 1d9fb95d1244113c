package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.TextSource;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.TextScorer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.BytesRef;

/**
 * Scores documents: the weighted mean over the fields of each field's best value. Quickest in
 * rising order of documents. Not thread-safe.
 */
public final class DocumentScorer {
  /**
   * The evidence from one field.
   *
   * @param share the field's part of the weights
   * @param value the stored form of its best value
   */
  public record FieldExplanation(
      String field, float share, BytesRef value, Explanation explanation) {}

  private final List<LeafReaderContext> segments;
  private final List<FieldQuery> fields;
  private final TextScorer[] scorers;
  private final TextSource.Reader[] readers;
  private final double totalWeight;
  private final boolean slow;
  private int segmentStart;
  private int segmentEnd;
  private int previousDoc;
  private long workDone;

  /** Scores the reader's documents, by their numbers in it. */
  public DocumentScorer(IndexReader reader, List<FieldQuery> fields) {
    this.fields = fields;
    segments = reader.leaves();
    scorers = new TextScorer[fields.size()];
    readers = new TextSource.Reader[fields.size()];
    double weights = 0;
    for (int i = 0; i < scorers.length; i++) {
      scorers[i] = fields.get(i).comparison().against(fields.get(i).query());
      weights += fields.get(i).weight();
    }
    totalWeight = weights;
    slow = fields.get(0).comparison().measure().shortlist().isPresent();
  }

  /** From 0 to 1. */
  public float score(int doc) throws IOException {
    return score(doc, () -> {});
  }

  /** The same; {@code checkpoint} runs before each pair of passages, and may throw to give up. */
  public float score(int doc, Runnable checkpoint) throws IOException {
    int inSegment = seek(doc);
    long workBefore = workDone;
    double sum = 0;
    for (int i = 0; i < scorers.length; i++) {
      List<BytesRef> values = readers[i].values(inSegment);
      float best = 0;
      for (int v = 0; v < values.size(); v++) {
        workDone += work(i, values.get(v));
        if (slow) {
          Limits.checkWork(workDone - workBefore);
        }
        best = Math.max(best, scorers[i].score(values.get(v), checkpoint));
      }
      sum += (double) best * fields.get(i).weight();
    }
    return (float) (sum / totalWeight);
  }

  /** The evidence for {@link #score}, for each field in turn. */
  public List<FieldExplanation> explain(int doc) throws IOException {
    int inSegment = seek(doc);
    List<FieldExplanation> explanations = new ArrayList<>();
    for (int i = 0; i < scorers.length; i++) {
      BytesRef best = new BytesRef();
      float bestScore = -1;
      for (BytesRef value : readers[i].values(inSegment)) {
        float score = scorers[i].score(value);
        if (score > bestScore) {
          bestScore = score;
          best = BytesRef.deepCopyOf(value);
        }
      }
      FieldQuery field = fields.get(i);
      float share = (float) (field.weight() / totalWeight);
      explanations.add(new FieldExplanation(field.field(), share, best, scorers[i].explain(best)));
    }
    return explanations;
  }

  /** What scoring the document would cost, in the units of {@link Limits#WORK}. */
  public long work(int doc) throws IOException {
    int inSegment = seek(doc);
    long work = 0;
    for (int i = 0; i < scorers.length; i++) {
      for (BytesRef value : readers[i].values(inSegment)) {
        work += work(i, value);
      }
    }
    return work;
  }

  private long work(int field, BytesRef value) {
    long query = fields.get(field).query().length;
    return value.length * (slow ? Limits.slowWork(query) : query);
  }

  /** What {@link #score} has cost so far. */
  public long workDone() {
    return workDone;
  }

  private int seek(int doc) throws IOException {
    if (doc <= previousDoc || doc >= segmentEnd) {
      LeafReaderContext segment = segments.get(ReaderUtil.subIndex(doc, segments));
      segmentStart = segment.docBase;
      segmentEnd = segmentStart + segment.reader().maxDoc();
      for (int i = 0; i < readers.length; i++) {
        readers[i] = fields.get(i).source().open(segment.reader(), fields.get(i).field());
      }
    }
    previousDoc = doc;
    return doc - segmentStart;
  }
}
