package io.senserank.solr.version;

import java.io.IOException;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.search.DocIterationInfo;

/** A transformer that implements {@code transform(document, doc)}, as on Solr 9. */
public abstract class PortableTransformer extends DocTransformer {
  @Override
  public final void transform(SolrDocument document, int doc, DocIterationInfo info)
      throws IOException {
    transform(document, doc);
  }

  /** Changes a hit, whose number in the index is {@code doc}. */
  public abstract void transform(SolrDocument document, int doc) throws IOException;
}
