package io.senserank.solr;

import io.senserank.solr.explain.Evidence;
import io.senserank.solr.explain.Reasons;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.query.MainSearch;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.request.Options;
import io.senserank.solr.version.PortableTransformer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.TransformerFactory;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Explains each hit's score word by word.
 *
 * <pre>fl=*,score,why:[sense]</pre>
 *
 * <p>It explains the request's {@code {!sense_rerank}}, or else its first {@code {!sense}}. With a
 * text of its own, as in {@code [sense f=question v=$text]}, it needs neither.
 */
public final class SenseTransformerFactory extends TransformerFactory {
  @Override
  public DocTransformer create(String name, SolrParams local, SolrQueryRequest request) {
    String text = local.get(QueryParsing.V);
    Options options = new Options(local, request);
    if (text != null) {
      options.refuseUnknown("[sense]", Options.OF_COMPARISON);
      FieldQueries own = FieldQueryParser.ofAnyText(options).parse(text);
      return new Transformer(name, request, own);
    }
    options.refuseUnknown("[sense] without a text, as in v=$text,", List.of());
    return new Transformer(name, request, null);
  }

  private static final class Transformer extends PortableTransformer {
    private final String name;
    private final SolrQueryRequest request;
    private final @Nullable FieldQueries own;

    /** Without a text of its own, it explains the request's search. */
    Transformer(String name, SolrQueryRequest request, @Nullable FieldQueries own) {
      this.name = name;
      this.request = request;
      this.own = own;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean needsSolrIndexSearcher() {
      return true;
    }

    @Override
    public void transform(SolrDocument document, int doc) throws IOException {
      SolrIndexSearcher searcher =
          context == null || context.getSearcher() == null
              ? request.getSearcher()
              : context.getSearcher();
      Reasons reasons = reasons(searcher);
      if (reasons == null) {
        document.setField(
            name,
            Map.of(
                "error",
                "the request has no {!sense} or {!sense_rerank}: use [sense f=FIELD v=$text]"));
      } else if (doc >= 0) {
        document.setField(name, reasons.of(doc));
      }
    }

    private @Nullable Reasons reasons(SolrIndexSearcher searcher) {
      if (own != null) {
        return new Reasons(searcher, own, Evidence.ofPairs(searcher, own));
      }
      // Solr parses the query after the field list, so the search is known only now.
      Ranking search = MainSearch.of(request);
      return search == null
          ? null
          : new Reasons(searcher, search.queries(), search.evidence(searcher));
    }
  }
}
