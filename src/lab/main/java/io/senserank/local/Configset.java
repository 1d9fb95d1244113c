package io.senserank.local;

import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The shipped configset, with changes. Immutable: each change gives a copy. */
public final class Configset {
  /** The name of the schema's file. */
  public static final String SCHEMA = "managed-schema.xml";

  /** The name of the configuration's file. */
  public static final String CONFIG = "solrconfig.xml";

  private final Map<String, String> files;

  private Configset(Map<String, String> files) {
    this.files = files;
  }

  /** {@code solr-config/} as it is. */
  public static Configset shipped() throws IOException {
    Path folder = ProductFiles.configset();
    return new Configset(
        Map.of(
            SCHEMA, Files.readString(folder.resolve(SCHEMA)),
            CONFIG, Files.readString(folder.resolve(CONFIG))));
  }

  /** What a user has before installing: no plugin, and {@code question} is {@code text_en}. */
  public static Configset withoutPlugin() throws IOException {
    String pluginElement = "(?s)<(\\w+) [^>]*class=\"io\\.senserank[^>]*?(/>|>.*?</\\1>)";
    return shipped()
        .replace(SCHEMA, pluginElement, "")
        .withOrdinaryQuestionField()
        .replace(CONFIG, pluginElement, "")
        .replace(CONFIG, "(?s)<requestHandler name=\"/(?!select).*?</requestHandler>", "");
  }

  /** Sets the language of {@code question} and, unless null, its lexicon. */
  public Configset withQuestionField(String language, @Nullable Path lexicon) {
    String settings = attribute("language", language);
    if (lexicon != null) {
      settings += attribute("lexicon", lexicon.toAbsolutePath().toString());
    }
    return replace(SCHEMA, " language=\"en\"", settings);
  }

  /** Makes {@code question} an ordinary {@code text_en} field. */
  public Configset withOrdinaryQuestionField() {
    return replace(SCHEMA, "type=\"sense_en\"", "type=\"text_en\"")
        .replace(CONFIG, "(?s)<(updateProcessor|updateRequestProcessorChain) .*?</\\1>", "");
  }

  /** Makes every search do its work again, and leaves commits to the client. */
  public Configset forMeasuring() {
    return replace(CONFIG, "<queryResultCache [^>]*/>", "")
        .replace(CONFIG, "(?s)<(auto\\w*Commit)>.*?</\\1>", "");
  }

  /** Adds elements to the schema. */
  public Configset withSchema(String xml) {
    return replace(SCHEMA, "</schema>", xml + "\n</schema>");
  }

  /** Adds elements to {@code solrconfig.xml}. */
  public Configset withConfig(String xml) {
    return replace(CONFIG, "</config>", xml + "\n</config>");
  }

  /** Adds or replaces a file. */
  public Configset withFile(String name, String content) {
    Map<String, String> changed = new HashMap<>(files);
    changed.put(name, content);
    return new Configset(changed);
  }

  /** Writes the files into {@code folder}, which is created if need be. */
  public void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
  }

  /** Replaces every match in a file, which must have one. */
  public Configset replace(String file, String regex, String replacement) {
    Matcher matcher = Pattern.compile(regex).matcher(Objects.requireNonNull(files.get(file)));
    if (!matcher.find()) {
      throw new IllegalStateException(file + " has nothing that matches " + regex);
    }
    return withFile(file, matcher.replaceAll(Matcher.quoteReplacement(replacement)));
  }

  private static String attribute(String name, String value) {
    return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value) + "\"";
  }
}
