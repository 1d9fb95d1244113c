package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.Streams;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.impl.BinaryResponseParser;
import org.apache.solr.client.solrj.impl.NoOpResponseParser;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.util.NamedList;

/** A collection's schema and configuration as they were read, and the APIs that change them. */
record CollectionSetup(
    SolrCollection collection, JsonNode schema, JsonNode config, JsonNode overlay) {
  private static final String JAVA_PACKAGE = "io.senserank.solr.";
  private static final String SOLR_PACKAGE = "senserank:";

  static CollectionSetup read(SolrCollection collection) throws IOException {
    return new CollectionSetup(
        collection,
        get(collection, "/schema").path("schema"),
        get(collection, "/config").path("config"),
        get(collection, "/config/overlay").path("overlay"));
  }

  /** The name of one of the plugin's classes here. Solr's package manager needs a prefix. */
  String className(String simpleName) {
    boolean deployed = config.at("/queryParser/sense/class").asText().startsWith(SOLR_PACKAGE);
    return (deployed ? SOLR_PACKAGE : "") + JAVA_PACKAGE + simpleName;
  }

  /** Whether an element of the schema or the configuration is of one of the plugin's classes. */
  static boolean isA(JsonNode element, String simpleName) {
    return element
        .path("class")
        .asText()
        .replace(SOLR_PACKAGE, "")
        .equals(JAVA_PACKAGE + simpleName);
  }

  /** The schema's elements of a kind, such as {@code fields}. */
  Stream<JsonNode> all(String kind) {
    return Streams.stream(schema.path(kind));
  }

  /** The schema's element of this kind and name, or a missing node. */
  JsonNode inSchema(String kind, String name) {
    return all(kind)
        .filter(element -> element.path("name").asText().equals(name))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  /** The field as it is declared, or else the dynamic field that gives it, or a missing node. */
  JsonNode field(String name) {
    JsonNode declared = inSchema("fields", name);
    // Solr lists dynamic fields in the order in which it tries them.
    return !declared.isMissingNode()
        ? declared
        : all("dynamicFields")
            .filter(field -> FilenameUtils.wildcardMatch(name, field.path("name").asText()))
            .findFirst()
            .orElse(declared);
  }

  /** The fields, or patterns of fields, that are copied into one. */
  List<String> sourcesOf(String field) {
    return all("copyFields")
        .filter(copy -> copy.path("dest").asText().equals(field))
        .map(copy -> copy.path("source").asText())
        .toList();
  }

  JsonNode typeOf(JsonNode field) {
    return inSchema("fieldTypes", field.path("type").asText());
  }

  void post(String path, Object commands) throws IOException {
    GenericSolrRequest request = request(METHOD.POST, path);
    request.setResponseParser(new ErrorDetailsParser());
    collection.send(
        request.withContent(new ObjectMapper().writeValueAsBytes(commands), "application/json"));
  }

  private static JsonNode get(SolrCollection collection, String path) throws IOException {
    GenericSolrRequest request = request(METHOD.GET, path);
    request.setResponseParser(new NoOpResponseParser("json"));
    return new ObjectMapper()
        .readTree((String) collection.send(request).getResponse().get("response"));
  }

  /** SolrJ 9 does not find the reason among the details of an error of Solr 10. */
  private static final class ErrorDetailsParser extends BinaryResponseParser {
    @Override
    public NamedList<Object> processResponse(InputStream body, String encoding) {
      NamedList<Object> response = super.processResponse(body, encoding);
      Object reason = response._get("error/details[0]/errorMessages[0]", null);
      if (reason != null) {
        response.setVal(response.indexOf("error", 0), new NamedList<>(Map.of("msg", reason)));
      }
      return response;
    }
  }

  private static GenericSolrRequest request(METHOD method, String path) {
    return new GenericSolrRequest(method, path).setRequiresCollection(true);
  }
}
