package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Adds what a collection lacks of the plugin's classes. */
record Registration(CollectionSetup setup, PrintWriter out) {
  static final String FIELD_CLASS = "SenseField";

  private static final List<Part> PLUGINS =
      List.of(
          new Part("queryParser", "sense", "SenseQParserPlugin"),
          new Part("queryParser", "sense_rerank", "SenseRerankQParserPlugin"),
          new Part("valueSourceParser", "sense", "SenseValueSourceParser"),
          new Part("transformer", "sense", "SenseTransformerFactory"));

  private record Part(String kind, String name, String className) {
    /** Whether {@code found} is absent. Something else under this name is never replaced. */
    boolean isMissing(JsonNode found) {
      if (!found.isMissingNode() && !CollectionSetup.isA(found, className)) {
        String existing = found.path("class").asText();
        throw new IllegalArgumentException(
            "the collection already has a " + kind + " named " + name + ", of class " + existing);
      }
      return found.isMissingNode();
    }
  }

  static String fieldType(String language) {
    return "sense_" + language;
  }

  void register(String language) throws IOException {
    List<Part> missing =
        PLUGINS.stream()
            .filter(part -> part.isMissing(setup.config().path(part.kind).path(part.name)))
            .toList();
    // The field type goes first: Solr refuses a class that it cannot load there, whereas the
    // Config API would store its name and then fail to reload the core.
    addFieldType(new Part("fieldType", fieldType(language), FIELD_CLASS), language);
    Map<String, List<Map<String, String>>> commands = new LinkedHashMap<>();
    for (Part part : missing) {
      commands
          .computeIfAbsent("add-" + part.kind.toLowerCase(Locale.ROOT), key -> new ArrayList<>())
          .add(Map.of("name", part.name, "class", setup.className(part.className)));
    }
    if (!commands.isEmpty()) {
      setup.post("/config", commands);
    }
    PLUGINS.forEach(part -> report(part, missing.contains(part)));
  }

  private void addFieldType(Part type, String language) throws IOException {
    boolean missing = type.isMissing(setup.inSchema("fieldTypes", type.name));
    if (missing) {
      Map<String, String> settings =
          Map.of("name", type.name, "class", setup.className(type.className), "language", language);
      try {
        setup.post("/schema", Map.of("add-field-type", settings));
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
}
