package io.senserank.solr;

import io.senserank.search.index.FieldQuery;
import io.senserank.solr.explain.Reasons;
import io.senserank.solr.field.FieldQueries;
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

/**
 * Explains each hit's score word by word.
 *
 * <pre>fl=*,score,why:[sense]</pre>
 *
 * <p>It explains the request's {@code {!sense_rerank}}, or else its first {@code {!sense}}. With a
 * text of its own, as in {@code [sense f=question v=$text]}, it needs neither.
 */
public final class SenseTransformerFactory extends TransformerFactory {
  private record Subject(List<FieldQuery> fields) {}

  /** Makes this what is explained, unless something else already is. */
  static void offer(SolrQueryRequest request, List<FieldQuery> fields) {
    request.getContext().putIfAbsent(Subject.class, new Subject(fields));
  }

  /** Makes this what is explained. */
  static void impose(SolrQueryRequest request, List<FieldQuery> fields) {
    request.getContext().put(Subject.class, new Subject(fields));
  }

  static boolean hasSubject(SolrQueryRequest request) {
    return request.getContext().containsKey(Subject.class);
  }

  @Override
  public DocTransformer create(String name, SolrParams local, SolrQueryRequest request) {
    String text = local.get(QueryParsing.V);
    if (text != null) {
      Options options = new Options(local, request);
      List<FieldQuery> own =
          new FieldQueries(options, SenseRerankQParserPlugin.of(request)).of(text);
      return new Transformer(name, request, () -> own);
    }
    // Solr parses the query after the field list, and can no longer refuse when it writes hits.
    return new Transformer(
        name,
        request,
        () ->
            request.getContext().get(Subject.class) instanceof Subject subject
                ? subject.fields()
                : List.of());
  }

  private static final class Transformer extends PortableTransformer {
    private final String name;
    private final SolrQueryRequest request;
    private final Supplier<List<FieldQuery>> subject;

    Transformer(String name, SolrQueryRequest request, Supplier<List<FieldQuery>> subject) {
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
      List<FieldQuery> fields = subject.get();
      if (fields.isEmpty()) {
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
        document.setField(name, new Reasons(searcher, fields).of(doc));
      }
    }
  }
}
