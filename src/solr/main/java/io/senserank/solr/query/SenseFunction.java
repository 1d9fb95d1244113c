package io.senserank.solr.query;

import io.senserank.search.rank.DocumentScorer;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.queries.function.FunctionValues;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.lucene.queries.function.docvalues.FloatDocValues;
import org.jspecify.annotations.Nullable;

/** Scores whichever documents it is asked about, each as a pair with the text. */
public final class SenseFunction extends ValueSource {
  private final FieldQueries queries;
  private final boolean limited;

  /** {@code limited} has it stop at the work budget and at Solr's limits. */
  public SenseFunction(FieldQueries queries, boolean limited) {
    this.queries = queries;
    this.limited = limited;
  }

  FieldQueries queries() {
    return queries;
  }

  @Override
  public FunctionValues getValues(Map<Object, Object> context, LeafReaderContext segment)
      throws IOException {
    DocumentScorer scorer =
        Requests.scorer(ReaderUtil.getTopLevelContext(segment).reader(), queries.fields());
    FunctionBudget budget = new FunctionBudget(this, scorer);
    return new FloatDocValues(this) {
      private int lastDoc = -1;
      private float lastScore;

      @Override
      public float floatVal(int doc) throws IOException {
        // A range query asks twice, to match and to score.
        if (doc != lastDoc) {
          try {
            lastScore = score(segment.docBase + doc);
          } catch (IllegalArgumentException e) {
            throw Refusal.of(e);
          }
          lastDoc = doc;
        }
        return lastScore;
      }

      private float score(int doc) throws IOException {
        if (!limited) {
          return scorer.score(doc);
        }
        budget.lookAhead();
        return scorer.score(doc, budget);
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SenseFunction function && queries.equals(function.queries);
  }

  @Override
  public int hashCode() {
    return queries.hashCode();
  }

  @Override
  public String description() {
    return "sense(" + queries + ")";
  }
}
