package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one of a collection's fields searchable by sense. It only ever adds. */
final class FieldRegistration {
  private static final Map<String, String> SIMILAR = Map.of("fl", "*,score");
  private static final Map<String, String> DUPLICATES =
      Map.of(
          "fl",
          "*,score,why:[sense]",
          "sense.measure",
          Measures.DUPLICATE,
          "sense.minScore",
          Float.toString(Measures.DUPLICATE_THRESHOLD));

  private final CollectionSetup setup;
  private final PrintWriter out;
  private final String source;
  private final String target;

  /** Refuses a field that cannot serve, before anything is changed. */
  FieldRegistration(CollectionSetup setup, String field, PrintWriter out) {
    this.setup = setup;
    this.out = out;
    source = field;
    String type = classOf(setup.field(field));
    if (field.contains("*") || type.isEmpty()) {
      throw new IllegalArgumentException("the collection has no field " + field);
    }
    if (!type.matches(".*(Sense|Text|Str)Field")) {
      throw new IllegalArgumentException("the field " + field + " holds no text: it is a " + type);
    }
    target = type.equals(Registration.FIELD_CLASS) ? field : field + "_sense";
    String taken = classOf(setup.inSchema("fields", target));
    if (!taken.isEmpty() && !taken.equals(Registration.FIELD_CLASS)) {
      throw new IllegalArgumentException(
          "the collection already has a field named " + target + ", of class " + taken);
    }
    List<String> feeding = setup.sourcesOf(source);
    if (!target.equals(source) && !feeding.isEmpty()) {
      throw new IllegalArgumentException(
          "the field %s is a copy of %s, and Solr does not copy a copy: name a field that documents bring"
              .formatted(source, String.join(", ", feeding)));
    }
  }

  /** The field that is searched: the one named, or its copy. */
  String target() {
    return target;
  }

  void register(String language) throws IOException {
    if (!target.equals(source)) {
      addCopy(language);
    }
    addHandler("/similar", SIMILAR);
    addHandler("/duplicates", DUPLICATES);
  }

  private void addCopy(String language) throws IOException {
    // Two requests: in one, Solr may refuse an update that arrives meanwhile.
    if (setup.inSchema("fields", target).isMissingNode()) {
      JsonNode field = setup.field(source);
      boolean many =
          field.path("multiValued").asBoolean(setup.typeOf(field).path("multiValued").asBoolean());
      setup.post(
          "/schema",
          Map.of(
              "add-field",
              Map.of(
                  "name",
                  target,
                  "type",
                  Registration.fieldType(language),
                  "stored",
                  false,
                  "multiValued",
                  many)));
    }
    if (setup.sourcesOf(target).contains(source)) {
      out.printf("Already has field %s, a copy of %s.%n", target, source);
    } else {
      setup.post("/schema", Map.of("add-copy-field", Map.of("source", source, "dest", target)));
      out.printf(
          "Added field %s, a copy of %s. Index your documents again to fill it.%n", target, source);
    }
  }

  private void addHandler(String path, Map<String, String> own) throws IOException {
    JsonNode handlers = setup.config().path("requestHandler");
    if (handlers.has(path)) {
      out.printf("Already has requestHandler %s, which stays as it is.%n", path);
    } else if (Stream.of("appends", "invariants", "useParams")
        .anyMatch(handlers.path("/select")::has)) {
      out.printf(
          "Left out requestHandler %s: /select has appends, invariants or useParams, and a new"
              + " handler could show what they hide. Copy it from solr-config/ and add them.%n",
          path);
    } else {
      Map<String, String> defaults = new HashMap<>(own);
      defaults.putAll(Map.of("defType", "sense", "expandMacros", "false", "df", target));
      setup.post(
          "/config",
          Map.of(
              "add-requesthandler",
              Map.of("name", path, "class", "solr.SearchHandler", "defaults", defaults)));
      out.printf("Added requestHandler %s.%n", path);
    }
  }

  private String classOf(JsonNode field) {
    return setup.typeOf(field).path("class").asText();
  }
}
