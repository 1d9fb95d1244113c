package io.senserank.solr.query;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.rank.DocumentScorer;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.queries.function.FunctionValues;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.lucene.queries.function.docvalues.FloatDocValues;
import org.jspecify.annotations.Nullable;

/** Scores whichever documents it is asked about, until the request has spent the work budget. */
public final class SenseFunction extends ValueSource {
  private final List<FieldQuery> fields;

  public SenseFunction(List<FieldQuery> fields) {
    this.fields = fields;
  }

  @Override
  public FunctionValues getValues(Map<Object, Object> context, LeafReaderContext segment)
      throws IOException {
    DocumentScorer scorer =
        Requests.scorer(ReaderUtil.getTopLevelContext(segment).reader(), fields);
    // In the field list it scores only the page, and an exception would break off the response.
    Runnable checkpoint = Requests.isAnswering() ? () -> {} : withinLimits(scorer);
    return new FloatDocValues(this) {
      private int lastDoc = -1;
      private float lastScore;

      @Override
      public float floatVal(int doc) throws IOException {
        // A range query asks twice, to match and to score.
        if (doc != lastDoc) {
          try {
            lastScore = scorer.score(segment.docBase + doc, checkpoint);
          } catch (IllegalArgumentException e) {
            throw Refusal.of(e);
          }
          lastDoc = doc;
        }
        return lastScore;
      }
    };
  }

  private Runnable withinLimits(DocumentScorer scorer) {
    Runnable solrsLimits = Requests.checkpoint();
    return () -> {
      solrsLimits.run();
      if (scorer.workDone() > Limits.WORK) {
        throw Refusal.of(
            "%s passes the work budget of %d: shorten the text, match fewer documents, or use rq={!sense_rerank}"
                .formatted(description(), Limits.WORK));
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SenseFunction function && fields.equals(function.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String description() {
    return fields.stream().map(FieldQuery::field).collect(Collectors.joining(",", "sense(", ")"));
  }
}
