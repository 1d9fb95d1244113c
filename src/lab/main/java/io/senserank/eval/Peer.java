package io.senserank.eval;

/** What the plugin is compared with. */
public enum Peer {
  /** No peer. */
  NONE,
  /** Solr's own ranking, on the text field of the language. */
  BM25,
  /** Solr's MoreLikeThis. */
  MLT,
  /** Solr's {@code knn} over all-MiniLM-L6-v2. */
  DENSE,
  /** The measure {@code sense} fused with dense. */
  FUSED
}
