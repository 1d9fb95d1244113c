package io.senserank.solr.field;

import io.senserank.lexicon.Lexicons;
import io.senserank.solr.request.Refusal;
import io.senserank.text.word.Vocabulary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.solr.core.SolrResourceLoader;
import org.jspecify.annotations.Nullable;

/** The settings {@code language} and {@code lexicon} of a field type or of the reranker. */
public record LanguageSettings(String language, @Nullable String lexicon) {
  private static final String UNPACKED = "senserank-lexicons";

  /** Takes the two out of a plugin's settings. */
  public static LanguageSettings from(Function<String, @Nullable Object> settings) {
    return new LanguageSettings(
        Objects.toString(settings.apply("language"), "en"),
        Objects.toString(settings.apply("lexicon"), null));
  }

  public Vocabulary open(SolrResourceLoader loader) {
    Path home = solrHome(loader);
    Lexicons lexicons = Lexicons.in(home.resolve(UNPACKED));
    try {
      return Vocabulary.of(
          lexicon == null ? lexicons.bundled() : lexicons.open(find(lexicon, loader, home)),
          language);
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  private static Path find(String file, SolrResourceLoader loader, Path home) {
    Path core = loader.getInstancePath();
    return Stream.of(core.resolve("conf").resolve(file), core.resolve(file))
        .filter(Files::exists)
        .findFirst()
        .orElse(home.resolve(file));
  }

  /** A standalone Solr gives the loader its container only after the schema is read. */
  private static Path solrHome(SolrResourceLoader loader) {
    if (loader.getCoreContainer() != null) {
      return loader.getCoreContainer().getNodeConfig().getSolrHome();
    }
    String stated = System.getProperty("solr.solr.home");
    if (stated != null) {
      return Path.of(stated);
    }
    Path core = loader.getInstancePath().toAbsolutePath();
    return Stream.iterate(core, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve("solr.xml")))
        .findFirst()
        .orElse(core);
  }
}
