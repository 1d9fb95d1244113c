package io.senserank.cli.options;

import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of a command that takes the user's texts from a file or from Solr. */
public final class TextSource {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The texts, as CSV, TSV, JSON Lines or plain lines.")
  private @Nullable Path file;

  @Mixin private ColumnOptions columns;
  @Mixin private SolrOptions solr;

  @Option(
      names = "--field",
      paramLabel = "NAME",
      description = "The collection's stored field that holds the texts (default: question).")
  private String field = "question";

  public @Nullable Path file() {
    return file;
  }

  public List<Entry> read() throws IOException {
    if (solr.isGiven() == (file != null)) {
      throw new IllegalArgumentException("give either a file, or --url and --collection");
    }
    if (file != null) {
      return columns.read(file);
    }
    try (SolrCollection collection = solr.connect()) {
      return collection.texts(field);
    }
  }
}
