package io.senserank.cli.options;

import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import io.senserank.local.Indexer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments of a command that takes the user's posts from a file or from Solr. */
public final class TextSource {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The posts: CSV, TSV, JSON Lines, plain lines, .xlsx or Posts.xml.")
  private @Nullable Path file;

  @Mixin private ColumnOptions columns;
  @Mixin private SolrOptions solr;

  @Option(
      names = "--field",
      paramLabel = "NAME",
      description = "The collection's stored field of the texts or titles (default: question).")
  private String field = Indexer.QUESTION;

  @Option(
      names = "--body-field",
      paramLabel = "NAME",
      description = "Its stored field of the bodies, or none. Default: body, if it has that.")
  private @Nullable String bodyField;

  public @Nullable Path file() {
    return file;
  }

  /** How to read the file, and any other file of the command. */
  public ColumnOptions columns() {
    return columns;
  }

  /** The collection, if the posts come from one. */
  public SolrOptions solr() {
    return solr;
  }

  public List<Entry> read() throws IOException {
    return read(List.of(), List.of()).entries();
  }

  /**
   * The posts, each with its values in {@code otherFields}, which in a file are columns.
   *
   * @param filters the filter queries that a collection's documents must pass
   */
  public TextFile read(List<String> filters, List<String> otherFields) throws IOException {
    if (solr.isGiven() == (file != null)) {
      throw new IllegalArgumentException("give either a file, or --url and --collection");
    }
    if (file != null) {
      UnusedOptions.refuse(
          command,
          List.of("--field", "--body-field", "--fq", "--credentials"),
          "is for a collection, not a file");
      return columns.read(file, otherFields);
    }
    String body = Objects.requireNonNullElse(bodyField, Indexer.BODY);
    boolean hasBody = !body.equals(TextFile.NO_BODY) && !body.equals(field);
    try (SolrCollection collection = solr.connect()) {
      List<Entry> posts = collection.posts(field, hasBody ? body : null, filters, otherFields);
      if (hasBody
          && bodyField != null
          && !posts.isEmpty()
          && posts.stream().allMatch(entry -> entry.post().body().isEmpty())) {
        throw collection.problem("no document has a stored field " + body);
      }
      return new TextFile(posts, /* hasIds= */ true);
    }
  }
}
