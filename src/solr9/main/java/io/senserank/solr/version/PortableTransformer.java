package io.senserank.solr.version;

import java.io.IOException;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.response.transform.DocTransformer;

/** A transformer that implements {@code transform(document, doc)}, as on Solr 9. */
public abstract class PortableTransformer extends DocTransformer {
  @Override
  @SuppressWarnings("deprecation") // Solr 9 has no other method that all its versions call.
  public abstract void transform(SolrDocument document, int doc) throws IOException;
}
