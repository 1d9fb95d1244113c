package io.senserank.cli.options;

import io.senserank.files.SolrCollection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a collection of the user's Solr. */
public final class SolrOptions {
  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Solr, as in http://localhost:8983/solr.")
  private @Nullable String url;

  @Option(names = "--collection", paramLabel = "NAME", description = "The core or collection.")
  private @Nullable String collection;

  @Option(
      names = "--credentials",
      paramLabel = "USER:PASSWORD",
      description = "For basic authentication. Safer in the variable SOLR_CREDENTIALS.")
  private @Nullable String credentials = System.getenv("SOLR_CREDENTIALS");

  public boolean isGiven() {
    return url != null || collection != null;
  }

  public SolrCollection connect() {
    return connectTo(collection);
  }

  /** Another path of the same Solr, such as {@code admin}. */
  public SolrCollection connectTo(@Nullable String name) {
    if (url == null || name == null) {
      throw new IllegalArgumentException("--url and --collection go together; give both");
    }
    return new SolrCollection(url, name, credentials);
  }
}
