package io.senserank.solr.rerank;

import io.senserank.solr.SenseQParserPlugin;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import java.util.regex.Pattern;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DisMaxQParserPlugin;
import org.apache.solr.search.ExtendedDismaxQParserPlugin;
import org.apache.solr.search.LuceneQParserPlugin;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.QueryParsing;

/** The text of {@code q}, for a reranker that was given none of its own. */
public final class MainQueryText {
  private static final Pattern FIELD = Pattern.compile("(?<![\\w.])([\\w.]++):");
  private static final Pattern OPERATOR =
      Pattern.compile("\\b(AND|OR|NOT)\\b|(^|[\\s(])[-+!]\\S|[*~^\\[]|&&|\\|\\|");

  private MainQueryText() {}

  /** Refuses a {@code q} that is more than words, unless the query has a body to go by. */
  public static String of(Options options) {
    String text = options.request().getParams().get(CommonParams.Q, "");
    if (!text.isBlank() && isPlain(text, options.request())) {
      return text;
    }
    if (options.body().isBlank()) {
      throw Refusal.of(
          "{!sense_rerank} has no text, and q is not plain text: give it one, as in v=$text");
    }
    return "";
  }

  private static boolean isPlain(String text, SolrQueryRequest request) {
    String type = request.getParams().get(QueryParsing.DEFTYPE, QParserPlugin.DEFAULT_QTYPE);
    QParserPlugin parser = request.getCore().getQueryPlugin(type);
    if (parser instanceof SenseQParserPlugin || parser instanceof DisMaxQParserPlugin) {
      return true;
    }
    boolean namesField =
        text.contains("*:*")
            || text.strip().equals("*")
            || text.contains(QueryParsing.LOCALPARAM_START)
            || FIELD
                .matcher(text)
                .results()
                .anyMatch(name -> request.getSchema().getFieldOrNull(name.group(1)) != null);
    // edismax is made for whatever people type.
    return !namesField
        && (parser instanceof ExtendedDismaxQParserPlugin
            || (parser instanceof LuceneQParserPlugin && !OPERATOR.matcher(text).find()));
  }
}
