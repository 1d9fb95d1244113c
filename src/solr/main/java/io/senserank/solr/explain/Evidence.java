package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.search.rank.RankedHits;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.IOSupplier;

/** Scores and explains the documents of one searcher. */
public interface Evidence {
  /** Of any document, even one that is no hit. */
  float score(int doc) throws IOException;

  /** The evidence for {@link #score}, for each field in turn. */
  List<FieldExplanation> explain(int doc) throws IOException;

  /** Each pair's own. */
  static Evidence ofPairs(IndexSearcher searcher, FieldQueries queries) {
    return new Evidence() {
      @Override
      public float score(int doc) throws IOException {
        return Requests.scorer(searcher.getIndexReader(), queries.fields()).score(doc);
      }

      @Override
      public List<FieldExplanation> explain(int doc) throws IOException {
        return Requests.scorer(searcher.getIndexReader(), queries.fields()).explain(doc);
      }
    };
  }

  /** That of a search, which also knows the collection and the other candidates. */
  static Evidence ofSearch(IOSupplier<RankedHits> hits) {
    return new Evidence() {
      @Override
      public float score(int doc) throws IOException {
        return hits.get().score(doc);
      }

      @Override
      public List<FieldExplanation> explain(int doc) throws IOException {
        return hits.get().explain(doc);
      }
    };
  }
}
