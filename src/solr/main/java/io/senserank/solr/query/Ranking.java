package io.senserank.solr.query;

import io.senserank.search.candidates.WordCacheWarmer;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.SenseSearch;
import io.senserank.solr.SenseRerankQParserPlugin;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.solr.version.SenseMetrics;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * A search by sense, and the documents that it may rank. Fit to be part of a cache key.
 *
 * @param metrics those of the parser that made it
 */
public record Ranking(SenseSearch search, Candidates candidates, SenseMetrics metrics) {
  private record Key(Ranking ranking, @Nullable Query firstPass, IndexSearcher searcher) {}

  /** Reads the options of either parser; {@code reranker} is null for {@code {!sense}}. */
  public static Ranking parse(
      QParser parser,
      boolean nested,
      @Nullable SenseRerankQParserPlugin reranker,
      SenseMetrics metrics)
      throws SyntaxError {
    Requests.refuseUpdate(parser.getReq());
    Options options = new Options(parser.getLocalParams(), parser.getReq());
    String text = parser.getString();
    List<FieldQuery> fields = new ArrayList<>(new FieldQueries(options, reranker).of(text));
    int depth = options.depth(SenseSearch.defaultDepth(fields.get(0).comparison()));
    float minScore = reranker == null ? options.minScore() : 0;
    String like = options.get(Options.LIKE);
    Query excluded = null;
    if (like != null) {
      if (text != null && !text.isBlank()) {
        throw Refusal.of("like=" + like + " takes the place of the text: give only one of them");
      }
      LikeDocument document = new LikeDocument(parser, like);
      for (int i = 0; i < fields.size(); i++) {
        fields.set(i, document.asQuery(fields.get(i)));
      }
      excluded = document.query();
    }
    return new Ranking(
        new SenseSearch(fields, depth, minScore),
        new Candidates(PreFilters.of(options, reranker != null, nested), excluded),
        metrics);
  }

  /**
   * The ranked best matches of the first pass, or of the search's own where that is null. Solr
   * makes several weights of a query for facets, groups and explanations, so a request keeps them.
   */
  public Hits hits(SolrIndexSearcher searcher, @Nullable Query firstPass) throws IOException {
    return Requests.once(new Key(this, firstPass, searcher), () -> rank(searcher, firstPass));
  }

  private Hits rank(SolrIndexSearcher searcher, @Nullable Query firstPass) throws IOException {
    long start = System.nanoTime();
    try {
      Query query = firstPass == null ? search.candidateQuery() : firstPass;
      int[] best = candidates.best(searcher, query, search.candidateCount());
      Hits hits = new Hits(search.rank(searcher.getIndexReader(), best, Requests.checkpoint()));
      metrics.ranked(best.length, System.nanoTime() - start);
      for (FieldQuery field : search.fields()) {
        WordCacheWarmer.offer(searcher.getIndexReader(), field, WordCacheWarmer.IN_BACKGROUND);
      }
      return hits;
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  /** As {@code debug=query} shows it. */
  public String describe() {
    return search.fields().stream()
            .map(field -> field.field() + "^" + field.weight() + ":\"" + words(field) + "\"")
            .collect(Collectors.joining(" "))
        + " depth="
        + search.depth()
        + " minScore="
        + search.minScore()
        + " preFilter="
        + candidates.filters();
  }

  private static String words(FieldQuery field) {
    return Passage.allOf(field.query(), field.comparison().ofQuery()).stream()
        .flatMap(passage -> passage.tokens().stream())
        .map(Token::text)
        .collect(Collectors.joining(" "));
  }
}
