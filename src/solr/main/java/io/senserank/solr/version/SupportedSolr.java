package io.senserank.solr.version;

import org.apache.lucene.util.Version;
import org.apache.solr.common.SolrException;

/** Stops a core from loading on a Solr that this jar would fail on later, and less clearly. */
public final class SupportedSolr {
  private SupportedSolr() {}

  /** Throws, naming the right jar if there is one, unless this jar fits the running Solr. */
  public static void check() {
    check(SolrApi.MAJOR, Version.LATEST.major, Version.LATEST.minor);
  }

  /** Goes by Lucene, whose major version is Solr's and whose {@link Version} never moves. */
  public static void check(int builtFor, int luceneMajor, int luceneMinor) {
    if (luceneMajor != 10 && (luceneMajor != 9 || luceneMinor < 11)) {
      throw refusal(
          "SenseRank needs Solr 9.7 to 10, which have Lucene 9.11 to 10; this Solr has Lucene %d.%d"
              .formatted(luceneMajor, luceneMinor));
    }
    if (luceneMajor != builtFor) {
      throw refusal(
          "This SenseRank jar is for Solr %d. On Solr %d, replace it with %s"
              .formatted(
                  builtFor,
                  luceneMajor,
                  luceneMajor == 9
                      ? "senserank-plugin-VERSION.jar"
                      : "senserank-plugin-solr10-VERSION.jar"));
    }
  }

  private static SolrException refusal(String message) {
    return new SolrException(SolrException.ErrorCode.SERVER_ERROR, message);
  }
}
