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

/**
 * The settings {@code language} and {@code lexicon} of a field type or of the reranker.
 *
 * @param name the field type's, or the reranker's
 * @param file empty for the bundled lexicon
 */
public record LexiconSettings(String name, String language, String file) {
  private static final String UNPACKED = "senserank-lexicons";

  /** Takes the two out of a plugin's settings. */
  public static LexiconSettings from(String name, Function<String, @Nullable Object> settings) {
    return new LexiconSettings(
        name,
        Objects.toString(settings.apply("language"), "en"),
        Objects.toString(settings.apply("lexicon"), ""));
  }

  /** Opens the configured file, or the one that a switch put in its place. */
  public Vocabulary open(SolrResourceLoader loader) {
    return open(SwitchParams.fileInUse(loader.getSolrConfig().getRequestParams(), this), loader);
  }

  /** Opens what a file holds now. The loader must belong to a core. */
  Vocabulary open(String path, SolrResourceLoader loader) {
    Path home = loader.getCoreContainer().getNodeConfig().getSolrHome();
    Lexicons lexicons = Lexicons.in(home.resolve(UNPACKED));
    try {
      return Vocabulary.of(
          path.isEmpty() ? lexicons.bundled() : lexicons.open(find(path, loader, home)), language);
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    } catch (SecurityException e) {
      throw Refusal.of(
          "Solr's security policy denies the lexicon %s (%s): put it into the Solr home, %s, or name its folder in solr.allowPaths"
              .formatted(path, e.getMessage(), home));
    }
  }

  private static Path find(String path, SolrResourceLoader loader, Path home) {
    Path core = loader.getInstancePath();
    return Stream.of(core.resolve("conf").resolve(path), core.resolve(path))
        .filter(Files::exists)
        .findFirst()
        .orElse(home.resolve(path));
  }
}
