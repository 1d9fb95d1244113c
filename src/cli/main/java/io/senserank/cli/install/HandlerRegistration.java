package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds {@code /similar} and {@code /duplicates}. It changes no setting that a handler has. */
record HandlerRegistration(
    CollectionSetup setup,
    FieldRegistration title,
    @Nullable FieldRegistration body,
    PrintWriter out) {
  private static final String BODY_FIELD = "sense.bodyField";

  void register() throws IOException {
    register("/similar", Map.of("fl", "*,score"));
    register(
        "/duplicates",
        Map.of(
            "fl",
            "*,score,why:[sense]",
            "sense.measure",
            Measures.DUPLICATE,
            "sense.minScore",
            Float.toString(Measures.DUPLICATE_THRESHOLD)));
  }

  private void register(String path, Map<String, String> own) throws IOException {
    SelectRestrictions restrictions = new SelectRestrictions(setup.config());
    Optional<String> onSelect = restrictions.onSelect();
    if (setup.config().path("requestHandler").has(path)) {
      complete(path);
      if (onSelect.isPresent() && restrictions.on(path).isEmpty()) {
        out.printf(
            "Warning: %s, and %s has nothing like it, so it may show what that hides.%n",
            onSelect.get(), path);
      }
    } else if (onSelect.isPresent()) {
      out.printf(
          "Left out requestHandler %s: %s, and a new handler could show what that hides."
              + " Copy the handler from solr-config/ and give it the same.%n",
          path, onSelect.get());
    } else {
      Map<String, String> defaults = fields();
      defaults.putAll(own);
      defaults.putAll(Map.of("defType", "sense", "expandMacros", "false"));
      setup.post(
          "/config",
          Map.of(
              "add-requesthandler",
              Map.of("name", path, "class", "solr.SearchHandler", "defaults", defaults)));
      out.printf("Added requestHandler %s.%n", path);
    }
  }

  /** The defaults that name the fields. A copy is not stored, so its source is highlighted. */
  private Map<String, String> fields() {
    Map<String, String> fields = new TreeMap<>(Map.of("df", title.target()));
    if (body != null) {
      fields.put(BODY_FIELD, body.target());
    }
    fields.put("hl.fl", body == null ? title.source() : title.source() + "," + body.source());
    return fields;
  }

  /** Only a handler that was added through the Config API can be written back as it was read. */
  private void complete(String path) throws IOException {
    JsonNode defaults = setup.config().path("requestHandler").path(path).path("defaults");
    String searched = defaults.path("df").asText("no field");
    Map<String, String> missing = fields();
    missing.keySet().removeIf(defaults::has);
    if (searched.equals(title.target())
        && !missing.isEmpty()
        && setup.overlay().path("requestHandler").path(path).deepCopy()
            instanceof ObjectNode handler) {
      missing.forEach(handler.withObjectProperty("defaults")::put);
      setup.post("/config", Map.of("update-requesthandler", handler));
      out.printf("Added the defaults %s to requestHandler %s.%n", missing, path);
    } else if (!searched.equals(title.target())) {
      out.printf(
          "Already has requestHandler %s, which stays as it is and searches %s. To search %s, send df=%s%s.%n",
          path,
          searched,
          title.source(),
          title.target(),
          body == null ? "" : "&" + BODY_FIELD + "=" + body.target());
    } else if (body != null && !defaults.path(BODY_FIELD).asText().equals(body.target())) {
      out.printf(
          "Already has requestHandler %s, which stays as it is. To read %s too, send %s=%s.%n",
          path, body.source(), BODY_FIELD, body.target());
    } else {
      out.printf("Already has requestHandler %s, which stays as it is.%n", path);
    }
  }
}
