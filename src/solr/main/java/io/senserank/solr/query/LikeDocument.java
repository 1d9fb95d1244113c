package io.senserank.solr.query;

import io.senserank.search.index.FieldQuery;
import io.senserank.solr.request.HandlerFilters;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.solr.request.ShardLookup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text of the document that {@code like} names.
 *
 * <p>In a distributed search the first node asks every shard, by repeating the request with {@link
 * #LOOKUP}, and then hands the text to the shards in a parameter.
 */
final class LikeDocument {
  /** In the response's header when only the document's opening was used. */
  static final String CUT_NOTE = "senseLikeTruncated";

  /** Marks a request as a lookup; its values are filters that the document must pass. */
  private static final String LOOKUP = Options.PREFIX + "lookup";

  private final SolrQueryRequest request;
  private final String id;
  private final Query byId;

  LikeDocument(QParser parser, String id) {
    this.request = parser.getReq();
    this.id = id;
    SchemaField key = request.getSchema().getUniqueKeyField();
    if (key == null) {
      throw Refusal.of("like=" + id + " needs a schema with a uniqueKey");
    }
    byId = key.getType().getFieldTermQuery(parser, key, id);
  }

  /** Matches the document. */
  Query query() {
    return byId;
  }

  /** The field's query, with the document's text in that field. */
  FieldQuery asQuery(FieldQuery field) throws SyntaxError {
    String name = Options.PREFIX + "textOf." + field.field() + "." + id;
    LikeText opening = find(field, name);
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    if (request.getParams().get(LOOKUP) != null && info != null) {
      if (opening != null) {
        info.getRsp().add(name, opening.encode());
      }
      return field;
    }
    if (opening == null) {
      throw Refusal.of("like=" + id + ": no searchable document has this id");
    }
    if (opening.cut()) {
      Requests.note(CUT_NOTE, true);
    }
    return new FieldQuery(
        field.field(), field.weight(), field.source(), field.comparison(), opening.passages());
  }

  private @Nullable LikeText find(FieldQuery field, String name) throws SyntaxError {
    String encoded = request.getParams().get(name);
    ResponseBuilder search = Requests.distributed(request);
    if (encoded == null && search == null) {
      return findHere(field);
    }
    if (encoded == null && search != null) {
      ModifiableSolrParams lookup = new ModifiableSolrParams().add(LOOKUP, "");
      HandlerFilters.of(request).forEach(filter -> lookup.add(LOOKUP, filter));
      encoded = ShardLookup.ask(search, lookup, name);
    }
    if (encoded == null) {
      return null;
    }
    Requests.set(request, name, encoded);
    return LikeText.decode(encoded, field.comparison().ofText());
  }

  private @Nullable LikeText findHere(FieldQuery field) throws SyntaxError {
    List<String> required = new ArrayList<>(HandlerFilters.of(request));
    String[] sent = request.getParams().getParams(LOOKUP);
    required.addAll(sent == null ? List.of() : List.of(sent));
    SolrIndexSearcher searcher = request.getSearcher();
    try {
      int[] found =
          new Candidates(PreFilters.parse(required, request), null).best(searcher, byId, 1);
      if (found.length == 0) {
        return null;
      }
      List<LeafReaderContext> segments = searcher.getIndexReader().leaves();
      LeafReaderContext segment = segments.get(ReaderUtil.subIndex(found[0], segments));
      return LikeText.of(
          field.source().open(segment.reader(), field.field()).values(found[0] - segment.docBase),
          field.comparison().ofText());
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
