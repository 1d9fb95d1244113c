package io.senserank.solr.query;

import io.senserank.similarity.measure.Measures;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.request.HandlerFilters;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Requests;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.security.AuthorizationContext;

/** Gives the text of the document that {@code like} names to the first node of a search. */
public final class LikeHandler extends RequestHandlerBase {
  /** Apart from the search handlers, so that those never return a hidden text. */
  public static final String PATH = "/admin/like";

  static final String ID = Options.FOR_SHARDS + "id";
  static final String FIELD = Options.FOR_SHARDS + "field";
  static final String BODY_FIELD = Options.FOR_SHARDS + "bodyField";

  /** The search's handler. */
  static final String HANDLER = Options.FOR_SHARDS + "handler";

  /** The filters that this handler adds on the first node. */
  static final String REQUIRED = Options.FOR_SHARDS + "required";

  /** Whether a document that passes {@code fq} may be shown. */
  static final String MAY_SHOW = Options.FOR_SHARDS + "mayShow";

  /** The response's key: an encoded {@link LikeText}, if the document is here. */
  static final String TEXT = "text";

  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws SyntaxError {
    SolrParams params = request.getParams();
    List<String> required = new ArrayList<>(Requests.values(params, REQUIRED));
    if (request.getCore().getRequestHandler(params.required().get(HANDLER))
        instanceof RequestHandlerBase handler) {
      required.addAll(HandlerFilters.of(handler, request));
    }
    ModifiableSolrParams local = new ModifiableSolrParams();
    local.set(Options.FIELDS, params.required().getParams(FIELD));
    local.set(Options.BODY_FIELD, params.get(BODY_FIELD, ""));
    local.set(Options.MEASURE, Measures.SENSE);
    FieldQueries fields = FieldQueryParser.ofAnyText(new Options(local, request)).parse("");
    LikeText text =
        new LikeDocument(request, params.required().get(ID))
            .findHere(fields, required, params.getBool(MAY_SHOW, false));
    if (text != null) {
      response.add(TEXT, text.encode());
    }
  }

  @Override
  public Name getPermissionName(AuthorizationContext context) {
    return Name.READ_PERM;
  }

  @Override
  public String getDescription() {
    return "Fetches the document of SenseRank's like option";
  }
}
