package io.senserank.solr.request;

import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.jspecify.annotations.Nullable;

/** The base of both parsers, which knows where in the request it was called. */
public abstract class SenseParser extends QParser {
  /** Takes what {@code QParserPlugin.createParser} gets. */
  protected SenseParser(
      @Nullable String text,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    super(text, local, params, request);
  }

  /** The options that this call has. */
  public Options options() {
    return new Options(localParams, req);
  }

  /** Whether it parses the whole value of a parameter such as {@code q}, and not a part. */
  protected boolean isWholeOf(String parameter) {
    return !isFilter()
        && recurseCount == 0
        && Objects.equals(stringIncludingLocalParams, req.getParams().get(parameter));
  }

  /** Whether it parses a part of a join, which gives other documents than that part matches. */
  boolean isInsideJoin() {
    boolean typedByUser = localParams == null && recurseCount == 0;
    return !typedByUser
        && StringUtils.isNotBlank(stringIncludingLocalParams)
        && Joins.hold(stringIncludingLocalParams, req);
  }
}
