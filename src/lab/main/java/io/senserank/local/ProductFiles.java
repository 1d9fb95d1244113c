package io.senserank.local;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the files that ship beside the code, where {@code bin/senserank} says they are. */
public final class ProductFiles {
  private ProductFiles() {}

  /** The folder of the shipped configset. */
  static Path configset() {
    return home().resolve("solr-config/conf");
  }

  /** The sample questions. */
  public static Path sampleQuestions() {
    return home().resolve("test-index/questions.tsv");
  }

  /** The sample posts, which have titles and bodies. */
  public static Path samplePosts() {
    return home().resolve("test-index/posts.jsonl");
  }

  /** The jar that goes into Solr. */
  public static Path pluginJar() {
    Path jar = Path.of(System.getProperty("senserank.pluginJar", ""));
    if (!Files.isRegularFile(jar)) {
      throw new IllegalArgumentException(
          "the plugin jar is not built: run this through bin/senserank");
    }
    return jar;
  }

  /** The add-on that goes beside the {@link #pluginJar}. */
  public static Path multistageJar() {
    Path jar = pluginJar().resolveSibling("senserank-multistage.jar");
    if (!Files.isRegularFile(jar)) {
      throw new IllegalArgumentException(
          jar + " is missing: build it from the source with 'mvn -Pmultistage package'");
    }
    return jar;
  }

  private static Path home() {
    return Path.of(System.getProperty("senserank.home", "."));
  }
}
