package io.senserank.solr;

import org.apache.lucene.util.Version;
import org.apache.solr.common.SolrException;

/** Stops a core from loading on a Solr that the plugin would fail on later, and less clearly. */
final class SupportedSolr {
  private SupportedSolr() {}

  static void check() {
    check(Version.LATEST.major, Version.LATEST.minor);
  }

  static void check(int luceneMajor, int luceneMinor) {
    if (luceneMajor != 9 || luceneMinor < 12) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "SenseRank needs Solr 9.9 or a later 9.x, which have Lucene 9.12; this Solr has Lucene "
              + luceneMajor
              + "."
              + luceneMinor);
    }
  }
}
