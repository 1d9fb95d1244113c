package io.senserank.cli.install;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Adds the posting check as a processor that an update must ask for, since the Config API cannot
 * add a chain, and the collection's own chains must stay as they are.
 */
final class CheckRegistration {
  private static final String NAME = "check-duplicates";
  private static final String FACTORY = Registration.PACKAGE + "DuplicateCheckProcessorFactory";
  private static final ImmutableMap<String, String> MARKS =
      ImmutableMap.of(
          "duplicate_of", "StrField",
          "duplicate_score", "FloatPointField",
          "first_posted", "LongPointField");

  private final CollectionSetup setup;
  private final String field;
  private final PrintWriter out;
  private final boolean present;
  private final List<Map<String, Object>> marks = new ArrayList<>();

  /** Refuses, before anything is changed, what would keep the core from loading with the check. */
  CheckRegistration(CollectionSetup setup, String field, PrintWriter out) {
    this.setup = setup;
    this.field = field;
    this.out = out;
    present = setup.config().findValuesAsText("class").contains(FACTORY);
    if (!present) {
      require(
          !setup.config().findValuesAsText("name").contains(NAME),
          "the name " + NAME + ", which is taken");
      require(setup.schema().has("uniqueKey"), "a uniqueKey");
      require(
          setup.sourcesOf(field).stream().noneMatch(source -> source.contains("*")),
          "each copyField into " + field + " to name its source without a wildcard");
      // All three were added for the check, whereas one alone may hold the site's own data.
      if (MARKS.keySet().stream()
          .anyMatch(mark -> setup.inSchema("fields", mark).isMissingNode())) {
        MARKS.forEach(this::plan);
      }
    }
  }

  void register() throws IOException {
    if (present) {
      out.println("Already has the posting check, which stays as it is.");
      return;
    }
    if (!marks.isEmpty()) {
      setup.post("/schema", Map.of("add-field", marks));
    }

    try {
      setup.post(
          "/config",
          Map.of("add-updateprocessor", Map.of("name", NAME, "class", FACTORY, "field", field)));
    } catch (IOException e) {
      throw takeOut(e);
    }
    out.printf("Added updateProcessor %s. Post to /update?processor=%s to use it.%n", NAME, NAME);
  }

  /** Solr stores a processor that it cannot load, and the core would fail at the next restart. */
  private IOException takeOut(IOException failure) {
    try {
      setup.post("/config", Map.of("delete-updateprocessor", NAME));
      return new IOException(
          "the posting check did not load, and was taken out again: it needs <updateLog/>, and Solr's log has any other cause",
          failure);
    } catch (IOException notStored) {
      failure.addSuppressed(notStored);
      return failure;
    }
  }

  private void plan(String mark, String typeClass) {
    require(
        setup.inSchema("fields", mark).isMissingNode(),
        "the name " + mark + " for a field that it writes, and the collection already has one");
    List<String> types =
        setup
            .all("fieldTypes")
            .filter(type -> type.path("class").asText().endsWith("." + typeClass))
            .map(type -> type.path("name").asText())
            .toList();
    require(!types.isEmpty(), "a field type of class solr." + typeClass);
    marks.add(
        Map.of(
            "name",
            mark,
            "type",
            types.get(0),
            "indexed",
            true,
            "stored",
            true,
            "multiValued",
            false));
  }

  private static void require(boolean met, String need) {
    if (!met) {
      throw new IllegalArgumentException("the posting check needs " + need);
    }
  }
}
