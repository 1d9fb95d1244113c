package io.senserank.cli.dedupe;

import com.google.common.base.Splitter;
import io.senserank.cli.options.ColumnOptions;
import io.senserank.cli.options.TextSource;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import io.senserank.solr.posting.MarkFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which posts {@code dedupe} compares with which. */
final class BacklogOptions {
  private static final Splitter LISTED_IDS = Splitter.onPattern("[,;|]").trimResults();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private TextSource source;

  @Option(
      names = "--fq",
      paramLabel = "QUERY",
      description = "Read only the collection's documents that match. May be repeated.")
  private List<String> filters = new ArrayList<>();

  @Option(
      names = "--scope-field",
      paramLabel = "NAME",
      description = "Compare only posts with the same value in this field or column.")
  private @Nullable String scopeField;

  @Option(
      names = "--new",
      paramLabel = "FILE|QUERY",
      description = "Compare only these posts with all others: a file of posts, or a filter query.")
  private @Nullable String newPosts;

  @Option(
      names = "--decisions",
      paramLabel = "FILE",
      description = "Honour the decisions that the review page exported. May be repeated.")
  private List<Path> decisions = new ArrayList<>();

  TextSource source() {
    return source;
  }

  /** The files that are read. */
  List<Path> files() {
    return Stream.concat(Stream.of(source.file(), newFile()), decisions.stream())
        .filter(Objects::nonNull)
        .toList();
  }

  Backlog read() throws IOException {
    if (files().isEmpty() && source.solr().isGiven()) {
      UnusedOptions.refuse(command, ColumnOptions.NAMES, "is for a file, not a collection");
    }
    TextFile old = source.read(filters, otherFields());
    checkScopes(old.entries(), "no post has");
    Map<String, Entry> posts = new LinkedHashMap<>();
    Map<String, Marks> marks = new HashMap<>();
    for (Entry entry : old.entries()) {
      posts.put(entry.id(), entry);
      marks.put(entry.id(), source.file() == null ? Marks.of(entry::values) : marksInFile(entry));
    }
    Set<String> newIds = null;
    Path newFile = newFile();
    if (newFile != null) {
      List<Entry> added = readNew(newFile, old.hasIds());
      added.forEach(entry -> posts.put(entry.id(), entry));
      added.forEach(entry -> marks.putIfAbsent(entry.id(), marksInFile(entry)));
      newIds = added.stream().map(Entry::id).collect(Collectors.toSet());
    } else if (newPosts != null) {
      newIds = idsMatching(newPosts);
    }
    for (Path file : decisions) {
      marks.putAll(new Decisions(source.columns().file(file)).applyTo(marks));
    }
    return new Backlog(List.copyOf(posts.values()), marks, newIds, scopeField);
  }

  /** A mistyped file name would be a query that matches nothing, so a query must name a field. */
  private @Nullable Path newFile() {
    if (newPosts == null) {
      return null;
    }
    boolean isQuery =
        source.file() == null
            && (newPosts.contains(":") || newPosts.startsWith("{!"))
            && Files.notExists(Path.of(newPosts));
    return isQuery ? null : Path.of(newPosts);
  }

  /** Line numbers of two files would collide, so the new file's name goes before its ids. */
  private List<Entry> readNew(Path file, boolean othersHaveIds) throws IOException {
    TextFile added = source.columns().read(file, otherFields());
    checkScopes(added.entries(), "no post of " + file + " has");
    if (added.hasIds() && othersHaveIds) {
      return added.entries();
    }
    return added.entries().stream()
        .map(
            entry -> new Entry(file.getFileName() + ":" + entry.id(), entry.post(), entry.fields()))
        .toList();
  }

  private Set<String> idsMatching(String filter) throws IOException {
    Set<String> ids = new HashSet<>();
    try (SolrCollection collection = source.solr().connect()) {
      String key = collection.uniqueKey();
      collection.read(
          List.of(),
          Stream.concat(filters.stream(), Stream.of(filter)).toList(),
          document -> ids.addAll(SolrCollection.values(document, key)));
    }
    return ids;
  }

  private List<String> otherFields() {
    return Stream.concat(Marks.FIELDS.stream(), Stream.ofNullable(scopeField)).toList();
  }

  private void checkScopes(List<Entry> entries, String noneHas) {
    String field = scopeField;
    if (field == null || entries.isEmpty()) {
      return;
    }
    if (entries.stream().noneMatch(entry -> entry.fields().containsKey(field))) {
      throw new IllegalArgumentException(
          "--scope-field: " + noneHas + " a column or stored field " + field);
    }
    for (Entry entry : entries) {
      if (entry.values(field).size() > 1) {
        throw new IllegalArgumentException(
            "--scope-field: " + entry.id() + " has several values in " + field);
      }
    }
  }

  /** Of a file only the column not_duplicate_of counts. Its cell is one id or a list of them. */
  private static Marks marksInFile(Entry entry) {
    Set<String> rejected = new HashSet<>(entry.values(MarkFields.NOT_DUPLICATE_OF));
    entry
        .values(MarkFields.NOT_DUPLICATE_OF)
        .forEach(cell -> LISTED_IDS.split(cell).forEach(rejected::add));
    return new Marks(null, false, Set.copyOf(rejected));
  }
}
