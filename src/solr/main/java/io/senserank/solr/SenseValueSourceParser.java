package io.senserank.solr;

import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.query.SenseFunction;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.FunctionQParser;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.ValueSourceParser;

/**
 * The score of each document against a text, as a function.
 *
 * <pre>fl=id,sense(question,$text),sense(question,$text,kernel)</pre>
 */
public final class SenseValueSourceParser extends ValueSourceParser {
  @Override
  public ValueSource parse(FunctionQParser parser) throws SyntaxError {
    SolrQueryRequest request = parser.getReq();
    Requests.refuseUpdate(request);
    ModifiableSolrParams local = new ModifiableSolrParams();
    local.set(Options.FIELDS, argument(parser, "field"));
    String text = argument(parser, "text");
    if (parser.hasMoreArguments()) {
      local.set(Options.MEASURE, argument(parser, "measure"));
    }
    Options options = new Options(local, request);
    options.refuseUnknown("sense()", Options.OF_COMPARISON);
    return new SenseFunction(FieldQueryParser.ofAnyText(options).parse(text), !isInFieldList());
  }

  /**
   * Solr parses the field list before the query. There a function scores only the page, and while
   * the response is written, so a refusal would break that off.
   */
  private static boolean isInFieldList() {
    ResponseBuilder search = Requests.search();
    return search != null && search.getQueryString() == null && search.getQuery() == null;
  }

  private static String argument(FunctionQParser parser, String name) throws SyntaxError {
    String value = parser.hasMoreArguments() ? parser.parseArg() : null;
    if (value == null) {
      throw Refusal.of("the " + name + " is missing in sense(field,text[,measure])");
    }
    return value;
  }
}
