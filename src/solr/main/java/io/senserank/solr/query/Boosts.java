package io.senserank.solr.query;

import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.queries.function.FunctionQuery;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.lucene.queries.function.valuesource.QueryValueSource;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.search.FunctionQParserPlugin;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.util.SolrPluginUtils;

/** The parameters {@code bq}, {@code bf} and {@code boost}, which mean what they do in edismax. */
public final class Boosts {
  private static final String BOOST = "boost";

  /** Their names. */
  public static final List<String> NAMES = List.of(DisMaxParams.BQ, DisMaxParams.BF, BOOST);

  private final QParser parser;
  private final SolrParams params;

  /** Reads them from {@code params}. */
  public Boosts(QParser parser, SolrParams params) {
    this.parser = parser;
    this.params = params;
  }

  /** The same matches, each scored as (its score + each bq and bf) times each boost. */
  public Query applyTo(Query search) throws SyntaxError {
    List<Query> added = new ArrayList<>();
    for (String query : values(DisMaxParams.BQ)) {
      added.add(parser.subQuery(query, null).getQuery());
    }
    for (String functions : values(DisMaxParams.BF)) {
      for (Map.Entry<String, Float> weighted : weightedFunctions(functions).entrySet()) {
        Query function = function(weighted.getKey());
        Float weight = weighted.getValue();
        added.add(weight == null ? function : new BoostQuery(function, weight));
      }
    }
    Query boosted = search;
    if (!added.isEmpty()) {
      BooleanQuery.Builder sum = new BooleanQuery.Builder().add(search, Occur.MUST);
      added.stream().filter(Objects::nonNull).forEach(query -> sum.add(query, Occur.SHOULD));
      boosted = sum.build();
    }
    for (String text : values(BOOST)) {
      Query function = function(text);
      ValueSource factor =
          function instanceof FunctionQuery plain
              ? plain.getValueSource()
              : new QueryValueSource(function, 1);
      boosted = FunctionScoreQuery.boostByValue(boosted, factor.asDoubleValuesSource());
    }
    return boosted;
  }

  private static Map<String, Float> weightedFunctions(String functions) {
    try {
      Map<String, Float> weighted = SolrPluginUtils.parseFieldBoosts(functions);
      if (weighted.values().stream().allMatch(w -> w == null || (w >= 0 && w < Float.MAX_VALUE))) {
        return weighted;
      }
    } catch (NumberFormatException e) {
      throw Refusal.of("bf=" + functions + ": a weight after ^ must be a number");
    }
    throw Refusal.of("bf=" + functions + ": a weight after ^ must be 0 or more");
  }

  private Query function(String text) throws SyntaxError {
    return parser.subQuery(text, FunctionQParserPlugin.NAME).getQuery();
  }

  private List<String> values(String name) {
    return Requests.values(params, name).stream().filter(StringUtils::isNotBlank).toList();
  }
}
