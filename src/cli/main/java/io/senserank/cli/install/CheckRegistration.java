package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import io.senserank.solr.posting.MarkFields;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds the posting check as a processor that an update must ask for, since the Config API cannot
 * add a chain, and the collection's own chains must stay as they are.
 */
final class CheckRegistration {
  private static final String CHECK = "check-duplicates";
  private static final String CHECK_CLASS = "DuplicateCheckProcessorFactory";
  private static final String KEEP = "keep-decisions";
  private static final String KEEP_CLASS = "KeepDecisionsProcessorFactory";

  /** A field that the check or a moderator writes, with the usual name of its type. */
  private record Mark(
      String name, String typeClass, String typeName, boolean stored, boolean many) {}

  private static final List<Mark> MARKS =
      List.of(
          new Mark(MarkFields.DUPLICATE_OF, "StrField", "string", true, false),
          new Mark(MarkFields.DUPLICATE_SCORE, "FloatPointField", "pfloat", true, false),
          new Mark(MarkFields.FIRST_POSTED, "LongPointField", "plong", false, false),
          new Mark(MarkFields.NOT_DUPLICATE_OF, "StrField", "string", true, true));

  private final CollectionSetup setup;
  private final Map<String, String> settings = new HashMap<>();
  private final PrintWriter out;
  private final List<Map<String, Object>> newFields = new ArrayList<>();

  /** Refuses, before anything is changed, what would keep the core from loading with the check. */
  CheckRegistration(
      CollectionSetup setup, String field, @Nullable String bodyField, PrintWriter out) {
    this.setup = setup;
    this.out = out;
    settings.put("field", field);
    if (bodyField != null) {
      settings.put("bodyField", bodyField);
    }
    requireFreeName(CHECK, CHECK_CLASS);
    requireFreeName(KEEP, KEEP_CLASS);
    require(setup.schema().has("uniqueKey"), "a uniqueKey");
    for (String read : settings.values()) {
      require(
          setup.sourcesOf(read).stream().noneMatch(source -> source.contains("*")),
          "each copyField into " + read + " to name its source without a wildcard");
    }
    // All of them were added for the check, whereas one alone may hold the site's own data.
    List<Mark> missing = MARKS.stream().filter(mark -> !isDeclared(mark)).toList();
    if (!has(CHECK_CLASS) && !missing.isEmpty()) {
      for (Mark mark : MARKS) {
        require(
            !isDeclared(mark),
            "the name "
                + mark.name
                + " for a field that it writes, and the collection already has one");
      }
    }
    missing.forEach(this::plan);
  }

  void register() throws IOException {
    if (!newFields.isEmpty()) {
      setup.post("/schema", Map.of("add-field", newFields));
      newFields.forEach(field -> out.printf("Added field %s.%n", field.get("name")));
    }
    if (has(CHECK_CLASS)) {
      complete();
    } else {
      addProcessor(CHECK, CHECK_CLASS, settings);
      out.printf(
          "Added updateProcessor %s. Post to /update?processor=%s to use it.%n", CHECK, CHECK);
    }
    if (!has(KEEP_CLASS)) {
      addKeeping();
    }
  }

  /** Gives a body to a check on the same field that an earlier run added. */
  private void complete() throws IOException {
    JsonNode added = setup.overlay().path("updateProcessor").path(CHECK);
    String body = settings.get("bodyField");
    if (body != null
        && added.path("field").asText().equals(settings.get("field"))
        && !added.has("bodyField")
        && added.deepCopy() instanceof ObjectNode check) {
      setup.post("/config", Map.of("update-updateprocessor", check.put("bodyField", body)));
      out.printf("Added bodyField=%s to the posting check.%n", body);
    } else {
      out.printf(
          "Already has the posting check, which stays as it is and reads %s.%n", checkedFields());
    }
  }

  private String checkedFields() {
    JsonNode check = processors(CHECK_CLASS).findFirst().orElseThrow();
    return check.path("field").asText()
        + (check.has("bodyField") ? " and " + check.path("bodyField").asText() : "");
  }

  /** A request has one {@code processor} parameter, so a default of the site's own must stay. */
  private void addKeeping() throws IOException {
    addProcessor(KEEP, KEEP_CLASS, Map.of());
    boolean ownDefault =
        Stream.of("requestHandler", "initParams")
            .flatMap(kind -> Streams.stream(setup.config().path(kind)))
            .anyMatch(element -> element.findValue("processor") != null);
    if (ownDefault) {
      out.printf(
          "Added updateProcessor %s. Put it into your own parameter 'processor', or a reindex drops moderators' decisions.%n",
          KEEP);
    } else {
      setup.post(
          "/config",
          Map.of(
              "add-initparams",
              Map.of("name", KEEP, "path", "/update/**", "defaults", Map.of("processor", KEEP))));
      out.printf(
          "Added updateProcessor %s to every update, so that a reindex keeps moderators' decisions.%n",
          KEEP);
    }
  }

  private void addProcessor(String name, String simpleName, Map<String, String> own)
      throws IOException {
    Map<String, String> processor = new HashMap<>(own);
    processor.putAll(Map.of("name", name, "class", setup.className(simpleName)));
    try {
      setup.post("/config", Map.of("add-updateprocessor", processor));
    } catch (IOException e) {
      throw takeOut(name, e);
    }
  }

  /** Solr stores a processor that it cannot load, and the core would fail at the next restart. */
  private IOException takeOut(String name, IOException failure) {
    try {
      setup.post("/config", Map.of("delete-updateprocessor", name));
      return new IOException(
          name
              + " did not load, and was taken out again: it needs <updateLog/>, and Solr's log has any other cause",
          failure);
    } catch (IOException notStored) {
      failure.addSuppressed(notStored);
      return failure;
    }
  }

  private void plan(Mark mark) {
    String type =
        setup
            .all("fieldTypes")
            .filter(candidate -> candidate.path("class").asText().endsWith("." + mark.typeClass))
            .map(candidate -> candidate.path("name").asText())
            .min(
                Comparator.comparing((String name) -> !name.equals(mark.typeName))
                    .thenComparing("ignored"::equals))
            .orElseThrow(() -> unmet("a field type of class solr." + mark.typeClass));
    newFields.add(
        Map.of(
            "name", mark.name,
            "type", type,
            "indexed", mark.stored,
            "stored", mark.stored,
            "docValues", true,
            "useDocValuesAsStored", true,
            "multiValued", mark.many));
  }

  private boolean isDeclared(Mark mark) {
    return !setup.inSchema("fields", mark.name).isMissingNode();
  }

  private boolean has(String simpleName) {
    return processors(simpleName).findAny().isPresent();
  }

  /** Those that stand alone, and those in a chain. */
  private Stream<JsonNode> processors(String simpleName) {
    return setup.config().findParents("class").stream()
        .filter(plugin -> CollectionSetup.isA(plugin, simpleName));
  }

  private void requireFreeName(String name, String simpleName) {
    require(
        has(simpleName) || !setup.config().findValuesAsText("name").contains(name),
        "the name " + name + ", which is taken");
  }

  private static void require(boolean met, String need) {
    if (!met) {
      throw unmet(need);
    }
  }

  private static IllegalArgumentException unmet(String need) {
    return new IllegalArgumentException("the posting check needs " + need);
  }
}
