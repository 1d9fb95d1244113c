package io.senserank.solr.posting;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.RealTimeGetComponent;
import org.apache.solr.handler.component.RealTimeGetComponent.Resolution;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.update.UpdateLog;
import org.apache.solr.util.RefCounted;
import org.jspecify.annotations.Nullable;

/** Reads a leader's documents by id, committed or not, as {@code /get} does. Not thread-safe. */
final class StoredPosts {
  private final SolrCore core;
  private final IndexSchema schema;
  private final Set<String> names;
  private @Nullable IndexReader reader;
  private TermsEnum[] idsOfSegments = {};

  StoredPosts(SolrCore core, List<String> names) {
    this.core = core;
    this.names = Set.copyOf(names);
    schema = core.getLatestSchema();
  }

  @Nullable PostDocument find(BytesRef id) throws IOException {
    SolrInputDocument document =
        mayHave(id)
            ? RealTimeGetComponent.getInputDocument(core, id, id, null, names, Resolution.DOC)
            : null;
    return document == null ? null : PostDocument.of(document, names, schema);
  }

  /** Quick for a new id, as nearly all in a bulk load are, since it reuses the segments' terms. */
  boolean mayHave(BytesRef id) throws IOException {
    UpdateLog log = core.getUpdateHandler().getUpdateLog();
    if (log != null && log.lookup(id) != null) {
      return true;
    }
    RefCounted<SolrIndexSearcher> searcher = core.getRealtimeSearcher();
    try {
      for (TermsEnum ids : idsIn(searcher.get().getRawReader())) {
        if (ids.seekExact(id)) {
          return true;
        }
      }
      return false;
    } finally {
      searcher.decref();
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private TermsEnum[] idsIn(IndexReader current) throws IOException {
    if (current != reader) {
      TermsEnum[] ids = new TermsEnum[current.leaves().size()];
      for (LeafReaderContext segment : current.leaves()) {
        ids[segment.ord] =
            Terms.getTerms(segment.reader(), schema.getUniqueKeyField().getName()).iterator();
      }
      idsOfSegments = ids;
      reader = current;
    }
    return idsOfSegments;
  }
}
