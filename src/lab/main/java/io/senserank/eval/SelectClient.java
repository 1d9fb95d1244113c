package io.senserank.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.params.ModifiableSolrParams;

/**
 * Searches a core over a blocking keep-alive connection. SolrJ hands each request to other threads,
 * which would add the same time to every system and so hide their differences.
 */
public record SelectClient(String coreUrl) {
  private static final ObjectMapper JSON = new ObjectMapper();

  public record Hit(String id, double score) {}

  public List<Hit> search(ModifiableSolrParams params, int rows) {
    params.set("rows", rows).set("fl", "id,score").set("echoParams", "none").set("indent", false);
    // Posts quote code such as ${HOME}.
    params.set("expandMacros", false);
    List<Hit> hits = new ArrayList<>();
    for (JsonNode document : post("/select", params).path("response").path("docs")) {
      hits.add(new Hit(document.path("id").asText(), document.path("score").asDouble()));
    }
    return hits;
  }

  /** The size of the index as of the last commit. */
  public long indexBytes() {
    JsonNode segments = post("/admin/segments", new ModifiableSolrParams().set("wt", "json"));
    return segments.findValues("sizeInBytes").stream().mapToLong(JsonNode::asLong).sum();
  }

  private JsonNode post(String handler, ModifiableSolrParams params) {
    try {
      HttpURLConnection connection =
          (HttpURLConnection) URI.create(coreUrl + handler).toURL().openConnection(Proxy.NO_PROXY);
      connection.setDoOutput(true);
      try (OutputStream body = connection.getOutputStream()) {
        body.write(params.toQueryString().substring(1).getBytes(UTF_8));
      }
      boolean ok = connection.getResponseCode() == HttpURLConnection.HTTP_OK;
      try (InputStream in = ok ? connection.getInputStream() : connection.getErrorStream()) {
        JsonNode response = JSON.readTree(in.readAllBytes());
        if (!ok) {
          throw new IOException("Solr refused a search: " + response.at("/error/msg").asText());
        }
        return response;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
