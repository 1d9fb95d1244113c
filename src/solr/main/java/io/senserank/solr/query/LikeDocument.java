package io.senserank.solr.query;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.PostReader;
import io.senserank.similarity.measure.Measures;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.ReadableFields;
import io.senserank.solr.posting.NotDuplicates;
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
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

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

  /** The document that the options name; null if they name none. */
  static @Nullable LikeDocument of(Options options, @Nullable String text) throws SyntaxError {
    List<String> ids = options.all(Options.LIKE).stream().distinct().toList();
    if (ids.isEmpty()) {
      return null;
    }
    if (ids.size() > 1) {
      throw Refusal.of("like names one document, not " + ids);
    }
    if (StringUtils.isNotBlank(text) || !options.body().isBlank()) {
      throw Refusal.of(
          "like=" + ids.get(0) + " takes the place of the text and the body: give it or them");
    }
    return new LikeDocument(options.request(), ids.get(0));
  }

  /** Matches the document. */
  Query query() {
    return byId;
  }

  /** Matches the documents that are left out of the hits. */
  Query excluded(LikeText text, String measure) {
    Query rejected =
        Measures.VERDICTS.contains(measure)
            ? NotDuplicates.matching(request.getSchema(), id, text.notDuplicates())
            : null;
    return rejected == null
        ? byId
        : new BooleanQuery.Builder().add(byId, Occur.SHOULD).add(rejected, Occur.SHOULD).build();
  }

  /** The document's text in these fields, from whichever shard has it. */
  LikeText find(FieldQueries fields) throws SyntaxError {
    LikeText text = findAnywhere(fields);
    if (text == null) {
      throw Refusal.of("like=" + id + ": no searchable document has this id");
    }
    if (text.cut()) {
      Requests.note(CUT_NOTE, true);
    }
    return text;
  }

  private @Nullable LikeText findAnywhere(FieldQueries fields) throws SyntaxError {
    String name =
        "%slike.%s+%s.%s"
            .formatted(
                Options.FOR_SHARDS, String.join(",", fields.names()), fields.bodyField(), id);
    String encoded = request.getParams().get(name);
    if (encoded == null) {
      // A request without a path is a join's, whose filters describe another core's documents.
      boolean mayShow = request.getPath() != null && RequestFilters.of(request).holdNoSearch();
      ResponseBuilder search = Requests.distributed(request);
      if (search == null) {
        return findHere(fields, HandlerFilters.of(request), mayShow);
      }
      encoded = askShards(search, fields, mayShow);
      if (encoded == null) {
        return null;
      }
      Requests.set(request, name, encoded);
    }
    Requests.echoOnlyClientParams(request);
    return LikeText.decode(encoded, fields.fields().size());
  }

  private @Nullable String askShards(ResponseBuilder search, FieldQueries fields, boolean mayShow) {
    // The filters may refer to any of the request's parameters.
    ModifiableSolrParams params = new ModifiableSolrParams(request.getParams());
    params.remove(CommonParams.TIME_ALLOWED);
    params
        .set(ShardParams.IS_SHARD, true)
        .set(LikeHandler.ID, id)
        .set(LikeHandler.FIELD, fields.names().toArray(String[]::new))
        .set(LikeHandler.BODY_FIELD, Objects.toString(fields.bodyField(), ""))
        .set(LikeHandler.HANDLER, params.get(ShardParams.SHARDS_QT, request.getPath()))
        .set(LikeHandler.REQUIRED, HandlerFilters.of(request).toArray(String[]::new))
        .set(LikeHandler.MAY_SHOW, mayShow);
    Throwable failure = null;
    for (ShardResponse response :
        CoreRequests.send(request.getCore(), search.shards, LikeHandler.PATH, params)) {
      if (response.getException() != null) {
        failure = response.getException();
      } else if (response.getSolrResponse().getResponse().get(LikeHandler.TEXT)
          instanceof String text) {
        return text;
      }
    }
    if (failure != null) {
      throw failure instanceof SolrException known
          ? known
          : new SolrException(SolrException.ErrorCode.SERVICE_UNAVAILABLE, failure);
    }
    return null;
  }

  /**
   * Null if no document of this core has the id and passes {@code required}.
   *
   * @param mayShow whether its words are shown if it passes the request's filters too
   */
  @Nullable LikeText findHere(FieldQueries fields, List<String> required, boolean mayShow)
      throws SyntaxError {
    try {
      int[] found = passing(PreFilters.parse(required, request));
      if (found.length == 0) {
        return null;
      }
      SolrIndexSearcher searcher = request.getSearcher();
      boolean shown =
          mayShow
              && passing(RequestFilters.of(request).queries()).length > 0
              && fields.namesWithBody().stream()
                  .allMatch(name -> ReadableFields.includes(request.getSchema(), name));
      List<StoredPost> posts = new ArrayList<>();
      for (FieldQuery field : fields.fields()) {
        List<StoredPost> values = new PostReader(searcher.getIndexReader(), field).read(found[0]);
        // Each of a many-valued field's titles comes with the same body.
        posts.add(
            StoredPost.ofValues(
                values.stream().map(StoredPost::title).toList(),
                values.stream().map(StoredPost::body).limit(1).toList()));
      }
      return new LikeText(
          posts.stream().map(StoredPost::opening).toList(),
          posts.stream().anyMatch(StoredPost::isPartlyRead),
          !shown,
          NotDuplicates.of(searcher, found[0]));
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
