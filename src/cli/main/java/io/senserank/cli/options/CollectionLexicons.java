package io.senserank.cli.options;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.Utils;
import org.jspecify.annotations.Nullable;

/** Asks a running collection which lexicons it uses, and switches them. */
public record CollectionLexicons(SolrOptions solr) {
  private static final String HANDLER = "/config/lexicons";

  /** The version of each lexicon in use. */
  public List<String> versions() throws IOException {
    return send(new GenericSolrRequest(METHOD.GET, HANDLER)).findValuesAsText("version");
  }

  /**
   * Switches, and prints what is now in use.
   *
   * @param file on the nodes; empty for the bundled lexicon, null to read the present files again
   * @param names the field types to switch; none for all
   */
  public void switchTo(@Nullable String file, List<String> names, PrintWriter out)
      throws IOException {
    Map<String, Object> body = new HashMap<>(Map.of("names", names));
    if (file != null) {
      body.put("file", file);
    }
    JsonNode result =
        send(
            new GenericSolrRequest(METHOD.POST, HANDLER)
                .withContent(Utils.toJSON(body), "application/json"));
    for (JsonNode name : result.path("switched")) {
      JsonNode lexicon = result.path("lexicons").path(name.asText());
      out.printf(
          "%s now uses %s, version %s.%n",
          name.asText(),
          StringUtils.defaultIfEmpty(lexicon.path("file").asText(), "the bundled lexicon"),
          lexicon.path("version").asText());
    }
    for (JsonNode replica : result.path("inactiveReplicas")) {
      out.printf("The replica %s is not active. Its node needs the file too.%n", replica.asText());
    }
  }

  private JsonNode send(GenericSolrRequest request) throws IOException {
    try (SolrCollection collection = solr.connect()) {
      Object response = collection.send(request.setRequiresCollection(true)).getResponse().asMap(3);
      return new ObjectMapper().readTree(Utils.toJSON(response));
    } catch (IOException e) {
      int status = e.getCause() instanceof SolrException refusal ? refusal.code() : 0;
      // Solr answers a POST to a handler that it lacks with HTTP 405.
      if (status == HTTP_NOT_FOUND || status == HTTP_BAD_METHOD) {
        throw new IOException(e.getMessage() + ", or it does not use SenseRank 0.3.0 or later", e);
      }
      throw e;
    }
  }
}
