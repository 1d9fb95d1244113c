package io.senserank.solr.query;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.ReadableFields;
import io.senserank.solr.request.CoreRequests;
import io.senserank.solr.request.HandlerFilters;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.RequestFilters;
import io.senserank.solr.request.Requests;
import io.senserank.text.token.StoredPost;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;

/**
 * Finds the text of the document that {@code like} names.
 *
 * <p>In a distributed search the first node asks each shard's {@link LikeHandler}, and then hands
 * the text to the shards in a parameter.
 */
final class LikeDocument {
  /** In the response's header when only the document's opening was used. */
  private static final String CUT_NOTE = "senseLikeTruncated";

  private final SolrQueryRequest request;
  private final String id;
  private final Query byId;

  LikeDocument(SolrQueryRequest request, String id) throws SyntaxError {
    this.request = request;
    this.id = id;
    SchemaField key = request.getSchema().getUniqueKeyField();
    if (key == null) {
      throw Refusal.of("like=" + id + " needs a schema with a uniqueKey");
    }
    byId = key.getType().getFieldTermQuery(QParser.getParser("", request), key, id);
  }

  /** Matches the document. */
  Query query() {
    return byId;
  }

  /** The same queries, each with the document's text in its field. */
  FieldQueries asQueries(FieldQueries empty) throws SyntaxError {
    List<LikeText> texts = find(empty);
    if (texts.size() != empty.fields().size()) {
      throw Refusal.of("like=" + id + ": no searchable document has this id");
    }
    if (texts.stream().anyMatch(LikeText::cut)) {
      Requests.note(CUT_NOTE, true);
    }
    List<FieldQuery> fields = new ArrayList<>();
    for (FieldQuery field : empty.fields()) {
      BytesRef text = texts.get(fields.size()).passages();
      fields.add(field.withQuery(StoredPost.of(text)));
    }
    return new FieldQueries(fields, empty.measure(), texts.stream().anyMatch(LikeText::hidden));
  }

  private List<LikeText> find(FieldQueries fields) throws SyntaxError {
    String name = Options.FOR_SHARDS + "like." + String.join(",", fields.names()) + "." + id;
    List<String> encoded = Requests.values(request.getParams(), name);
    if (encoded.isEmpty()) {
      // A request without a path is a join's, whose filters describe another core's documents.
      boolean mayShow = request.getPath() != null && RequestFilters.of(request).holdNoSearch();
      ResponseBuilder search = Requests.distributed(request);
      if (search == null) {
        return findHere(fields, HandlerFilters.of(request), mayShow);
      }
      encoded = askShards(search, fields, mayShow);
      Requests.set(request, name, encoded.toArray(String[]::new));
    }
    Requests.echoOnlyClientParams(request);
    List<LikeText> texts = new ArrayList<>();
    for (int i = 0; i < Math.min(encoded.size(), fields.fields().size()); i++) {
      texts.add(LikeText.decode(encoded.get(i), fields.fields().get(i).comparison().ofText()));
    }
    return texts;
  }

  private List<String> askShards(ResponseBuilder search, FieldQueries fields, boolean mayShow) {
    // The filters may refer to any of the request's parameters.
    ModifiableSolrParams params = new ModifiableSolrParams(request.getParams());
    params.remove(CommonParams.TIME_ALLOWED);
    params
        .set(ShardParams.IS_SHARD, true)
        .set(LikeHandler.ID, id)
        .set(LikeHandler.FIELD, fields.names().toArray(String[]::new))
        .set(LikeHandler.HANDLER, params.get(ShardParams.SHARDS_QT, request.getPath()))
        .set(LikeHandler.REQUIRED, HandlerFilters.of(request).toArray(String[]::new))
        .set(LikeHandler.MAY_SHOW, mayShow);
    Throwable failure = null;
    for (ShardResponse response :
        CoreRequests.send(request.getCore(), search.shards, LikeHandler.PATH, params)) {
      if (response.getException() != null) {
        failure = response.getException();
      } else if (response.getSolrResponse().getResponse().get(LikeHandler.TEXTS)
              instanceof List<?> texts
          && !texts.isEmpty()) {
        return texts.stream().map(String::valueOf).toList();
      }
    }
    if (failure != null) {
      throw failure instanceof SolrException known
          ? known
          : new SolrException(SolrException.ErrorCode.SERVICE_UNAVAILABLE, failure);
    }
    return List.of();
  }

  /**
   * The text of each field; none if no document of this core has the id and passes {@code
   * required}.
   *
   * @param mayShow whether its words are shown if it passes the request's filters too
   */
  List<LikeText> findHere(FieldQueries fields, List<String> required, boolean mayShow)
      throws SyntaxError {
    try {
      int[] found = passing(PreFilters.parse(required, request));
      if (found.length == 0) {
        return List.of();
      }
      boolean shown = mayShow && passing(RequestFilters.of(request).queries()).length > 0;
      List<LeafReaderContext> segments = request.getSearcher().getIndexReader().leaves();
      LeafReaderContext segment = segments.get(ReaderUtil.subIndex(found[0], segments));
      List<LikeText> texts = new ArrayList<>();
      for (FieldQuery field : fields.fields()) {
        TextSource.Reader reader = field.source().open(segment.reader(), field.field());
        texts.add(
            LikeText.of(
                reader.values(found[0] - segment.docBase),
                field.comparison().ofText(),
                !shown || !ReadableFields.includes(request.getSchema(), field.field())));
      }
      return texts;
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int[] passing(List<Query> filters) throws IOException {
    return new Candidates(filters, null).best(request.getSearcher(), byId, 1);
  }
}
