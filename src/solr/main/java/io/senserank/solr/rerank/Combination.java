package io.senserank.solr.rerank;

import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import java.util.List;
import org.apache.commons.lang3.EnumUtils;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.Query;
import org.apache.solr.search.ReRankOperator;
import org.apache.solr.search.ReRankQParserPlugin;

/** How a hit's score by sense joins its score by the user's query, as in Solr's own reranker. */
public record Combination(ReRankOperator operator, float weight) {
  private static final String WEIGHT = ReRankQParserPlugin.RERANK_WEIGHT;
  private static final String OPERATOR = ReRankQParserPlugin.RERANK_OPERATOR;
  private static final int MOST_WEIGHT = 1_000_000;

  /** The local parameters that the reranker shares with Solr's. */
  public static final List<String> OPTIONS =
      List.of(ReRankQParserPlugin.RERANK_DOCS, WEIGHT, OPERATOR);

  /** The score by sense takes the place of the query's. */
  static final Combination SENSE_ALONE = new Combination(ReRankOperator.REPLACE, 1);

  /** With one of the two options, the other has Solr's default. */
  public static Combination of(Options options) {
    String operator = options.getLocal(OPERATOR);
    String weight = options.getLocal(WEIGHT);
    if (operator == null && weight == null) {
      return SENSE_ALONE;
    }
    float number =
        weight == null ? (float) ReRankQParserPlugin.RERANK_WEIGHT_DEFAULT : Options.number(weight);
    if (!(number >= 0 && number <= MOST_WEIGHT)) {
      throw Refusal.of(WEIGHT + "=" + weight + " is not a number from 0 to " + MOST_WEIGHT);
    }
    ReRankOperator known =
        operator == null
            ? ReRankOperator.ADD
            : EnumUtils.getEnumIgnoreCase(ReRankOperator.class, operator);
    if (known == null) {
      throw Refusal.of(OPERATOR + "=" + operator + " is none of add, multiply and replace");
    }
    return new Combination(known, Math.abs(number));
  }

  /** The combined scores of two queries that have the same matches. */
  Query apply(Query main, Query bySense) {
    Query weighted = new BoostQuery(bySense, weight);
    return switch (operator) {
      case ADD ->
          new BooleanQuery.Builder().add(main, Occur.MUST).add(weighted, Occur.SHOULD).build();
      case MULTIPLY ->
          FunctionScoreQuery.boostByValue(main, DoubleValuesSource.fromQuery(weighted));
      case REPLACE -> weighted;
    };
  }
}
