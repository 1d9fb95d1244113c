package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;

/** Makes one of a collection's fields searchable by sense. It only ever adds. */
final class FieldRegistration {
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
    target = isSenseField(setup.field(field)) ? field : field + "_sense";
    String taken = classOf(setup.inSchema("fields", target));
    if (!taken.isEmpty() && !isSenseField(setup.inSchema("fields", target))) {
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

  /** The field that was named. */
  String source() {
    return source;
  }

  /** The field that is searched: the one named, or its copy. */
  String target() {
    return target;
  }

  void register(String language) throws IOException {
    if (!target.equals(source)) {
      addCopy(language);
    }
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

  private boolean isSenseField(JsonNode field) {
    return CollectionSetup.isA(setup.typeOf(field), Registration.FIELD_CLASS);
  }

  private String classOf(JsonNode field) {
    return setup.typeOf(field).path("class").asText();
  }
}
