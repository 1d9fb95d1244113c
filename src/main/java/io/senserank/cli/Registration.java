package io.senserank.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.util.Utils;

/** Adds what a collection lacks of the plugin, through Solr's Schema and Config APIs. */
record Registration(SolrCollection collection, PrintWriter out) {
  private static final String PACKAGE = "io.senserank.solr.";
  private static final List<Part> PLUGINS =
      List.of(
          new Part("queryParser", "sense", PACKAGE + "SenseQParserPlugin"),
          new Part("queryParser", "sense_rerank", PACKAGE + "SenseRerankQParserPlugin"),
          new Part("valueSourceParser", "sense", PACKAGE + "SenseValueSourceParser"),
          new Part("transformer", "sense", PACKAGE + "SenseTransformerFactory"));

  private record Part(String kind, String name, String className) {
    /** Whether {@code found} is absent. Something else under this name is never replaced. */
    boolean isMissing(JsonNode found) {
      String existing = found.path("class").asText(className);
      if (!existing.equals(className)) {
        throw new IllegalArgumentException(
            "the collection already has a " + kind + " named " + name + ", of class " + existing);
      }
      return found.isMissingNode();
    }
  }

  void register(String language) throws IOException {
    List<Part> missing = new ArrayList<>();
    for (Part part : PLUGINS) {
      if (part.isMissing(
          get("/config/" + part.kind).path("config").path(part.kind).path(part.name))) {
        missing.add(part);
      }
    }
    // The field type goes first: Solr refuses a class that it cannot load there, whereas the
    // Config API would store its name and then fail to reload the core.
    addFieldType(new Part("fieldType", "sense_" + language, PACKAGE + "SenseField"), language);
    Map<String, List<Map<String, String>>> commands = new LinkedHashMap<>();
    for (Part part : missing) {
      commands
          .computeIfAbsent("add-" + part.kind.toLowerCase(Locale.ROOT), key -> new ArrayList<>())
          .add(Map.of("name", part.name, "class", part.className));
    }
    if (!commands.isEmpty()) {
      post("/config", commands);
    }
    PLUGINS.forEach(part -> report(part, missing.contains(part)));
  }

  private void addFieldType(Part type, String language) throws IOException {
    boolean missing = true;
    for (JsonNode existing : get("/schema/fieldtypes").path("fieldTypes")) {
      if (existing.path("name").asText().equals(type.name)) {
        missing = type.isMissing(existing);
      }
    }
    if (missing) {
      Map<String, String> settings =
          Map.of("name", type.name, "class", type.className, "language", language);
      try {
        post("/schema", Map.of("add-field-type", settings));
      } catch (IOException e) {
        if (String.valueOf(e.getMessage()).contains("Error loading class")) {
          throw new IOException(
              "Solr has not loaded the plugin jar: install it on every node, restart Solr, and run"
                  + " this again",
              e);
        }
        throw e;
      }
    }
    report(type, missing);
  }

  private void report(Part part, boolean added) {
    out.printf("%s %s %s.%n", added ? "Added" : "Already has", part.kind, part.name);
  }

  private JsonNode get(String path) throws IOException {
    return new ObjectMapper()
        .readTree(collection.send(request(METHOD.GET, path)).getResponse().jsonStr());
  }

  private void post(String path, Object commands) throws IOException {
    collection.send(
        request(METHOD.POST, path).withContent(Utils.toJSON(commands), "application/json"));
  }

  private static GenericSolrRequest request(METHOD method, String path) {
    return new GenericSolrRequest(method, path).setRequiresCollection(true);
  }
}
