package io.senserank.solr;

import io.senserank.solr.explain.Reasons;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.query.MainSearch;
import io.senserank.solr.request.Options;
import io.senserank.solr.version.PortableTransformer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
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
      return new Transformer(name, request, () -> own);
    }
    options.refuseUnknown("[sense] without a text, as in v=$text,", List.of());
    // Solr parses the query after the field list, and can no longer refuse when it writes hits.
    return new Transformer(name, request, () -> MainSearch.of(request));
  }

  private static final class Transformer extends PortableTransformer {
    private final String name;
    private final SolrQueryRequest request;
    private final Supplier<@Nullable FieldQueries> subject;

    Transformer(String name, SolrQueryRequest request, Supplier<@Nullable FieldQueries> subject) {
      this.name = name;
      this.request = request;
      this.subject = subject;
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
      FieldQueries queries = subject.get();
      if (queries == null) {
        document.setField(
            name,
            Map.of(
                "error",
                "the request has no {!sense} or {!sense_rerank}: use [sense f=FIELD v=$text]"));
      } else if (doc >= 0) {
        SolrIndexSearcher searcher =
            context == null || context.getSearcher() == null
                ? request.getSearcher()
                : context.getSearcher();
        document.setField(name, new Reasons(searcher, queries).of(doc));
      }
    }
  }
}
