package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * For highlighters: the terms of the words that are aligned with the query in the hits of the page.
 * Until there is a page to highlight it has none.
 */
public final class AlignedWords extends Query {
  private static final int MOST_TERMS = 512;

  private record Key(AlignedWords words, DocList hits) {}

  private final Ranking ranking;

  /** For a reranker, it adds what Solr would highlight anyway. */
  public AlignedWords(Ranking ranking) {
    this.ranking = ranking;
  }

  /** The fields to mark by default: those that are searched, or else the ones copied into them. */
  public static String[] fields(FieldQueries queries, IndexSchema schema) {
    return queries.namesWithBody().stream()
        .flatMap(name -> schema.getField(name).stored() ? Stream.of(name) : sources(name, schema))
        .toArray(String[]::new);
  }

  private static Stream<String> sources(String field, IndexSchema schema) {
    return schema.getCopySources(field).stream().filter(source -> !source.contains("*"));
  }

  /** From now on only these hits count, instead of the page's. */
  public static void narrowTo(DocList hits, SolrQueryRequest request) {
    request.getContext().put(AlignedWords.class, hits);
  }

  @Override
  public Query rewrite(IndexSearcher searcher) {
    return terms();
  }

  @Override
  public void visit(QueryVisitor visitor) {
    terms().visit(visitor);
  }

  private Query terms() {
    ResponseBuilder search = Requests.search();
    if (search == null
        || !search.doHighlights
        || search.getResults() == null
        || search.getResults().docList == null) {
      return new MatchNoDocsQuery();
    }
    Map<Object, Object> context = search.req.getContext();
    DocList hits = (DocList) context.getOrDefault(AlignedWords.class, search.getResults().docList);
    Key key = new Key(this, hits);
    if (context.get(key) instanceof Query known) {
      return known;
    }
    try {
      BooleanQuery.Builder any = new BooleanQuery.Builder();
      aligned(hits, search.req).stream()
          .limit(MOST_TERMS)
          .forEach(term -> any.add(new TermQuery(term), Occur.SHOULD));
      Query main = ranking.reranks() ? search.getQparser().getHighlightQuery() : null;
      Query terms = main == null ? any.build() : any.add(main, Occur.SHOULD).build();
      context.put(key, terms);
      return terms;
    } catch (IOException | SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.SERVER_ERROR, e);
    }
  }

  private Set<Term> aligned(DocList hits, SolrQueryRequest request) throws IOException {
    FieldQueries queries = ranking.queries();
    if (queries.hidden()) {
      // The marks would spell out the hidden text's words.
      return Set.of();
    }
    Evidence evidence = ranking.evidence(request.getSearcher());
    IndexSchema schema = request.getSchema();
    Set<Term> terms = new LinkedHashSet<>();
    for (DocIterator page = hits.iterator(); page.hasNext(); ) {
      for (FieldExplanation field : evidence.explain(page.nextDoc())) {
        for (var link : field.explanation().links()) {
          String body = link.text().inBody() ? queries.bodyField() : null;
          String name = body == null ? field.field() : body;
          addTerms(schema.getQueryAnalyzer(), name, link.text().text(), terms);
          // A copy is seldom stored, and then its source is what is highlighted.
          for (String source : sources(name, schema).toList()) {
            addTerms(schema.getIndexAnalyzer(), source, link.text().text(), terms);
          }
        }
      }
    }
    return terms;
  }

  private static void addTerms(Analyzer analyzer, String field, String words, Set<Term> terms)
      throws IOException {
    try (TokenStream tokens = analyzer.tokenStream(field, words)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        terms.add(new Term(field, term.getBytesRef()));
      }
      tokens.end();
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AlignedWords words && ranking.equals(words.ranking);
  }

  @Override
  public int hashCode() {
    return ranking.hashCode();
  }

  @Override
  public String toString(String field) {
    return "aligned words";
  }
}
