package io.senserank.eval;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A benchmark on disk. Its name tells its kind and its languages.
 *
 * @param name the name of the file without its extensions, or of the folder
 * @param kind what it holds
 * @param path where it is
 */
public record DataSet(String name, Kind kind, Path path) {
  private static final Pattern LANGUAGES = Pattern.compile("[.-]([a-z]{2})-([a-z]{2})(\\.|$)");

  /** The formats. */
  public enum Kind {
    /** {@code NAME.tsv} in a folder {@code sts}, or named by year: score, text, text. */
    GRADED_PAIRS,
    /** {@code NAME.pairs.tsv}: 0 or 1, text, text. */
    DUPLICATE_PAIRS,
    /** A folder with {@code corpus.tsv}, {@code queries.tsv} and {@code qrels.tsv}. */
    RETRIEVAL,
    /** The same with {@code corpus.jsonl} and {@code queries.jsonl}: id, title and body. */
    POSTS,
    /** {@code contrast.tsv}: kind, question, rewording, look-alike. */
    CONTRAST
  }

  /**
   * Finds the sets under a folder.
   *
   * @param prefixes the beginnings of the names wanted; none means all but the training sets
   */
  public static List<DataSet> find(Path folder, List<String> prefixes) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(folder + ": no such folder");
    }
    List<DataSet> all;
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      all = paths.sorted().flatMap(path -> at(path).stream()).toList();
    }
    if (all.isEmpty()) {
      throw new IllegalArgumentException(folder + " holds no data set; see eval --help");
    }
    for (String prefix : prefixes) {
      if (all.stream().noneMatch(set -> set.name.startsWith(prefix))) {
        throw new IllegalArgumentException(folder + " has no set whose name starts with " + prefix);
      }
    }
    return all.stream().filter(set -> set.isWanted(folder, prefixes)).toList();
  }

  /** The language of the queries, or of each pair's first text. */
  public String queryLanguage() {
    return language(1);
  }

  /** The language of the documents, or of each pair's second text. */
  public String documentLanguage() {
    return language(2);
  }

  public boolean isEnglish() {
    return queryLanguage().equals("en") && documentLanguage().equals("en");
  }

  /** Whether it has a corpus to search. */
  public boolean isSearched() {
    return kind == Kind.RETRIEVAL || kind == Kind.POSTS;
  }

  private boolean isWanted(Path folder, List<String> prefixes) {
    boolean forTraining = folder.relativize(path).toString().matches(".*\\btrain\\b.*");
    return (!forTraining && (prefixes.isEmpty() || prefixes.stream().anyMatch(name::startsWith)))
        || prefixes.contains(name);
  }

  private String language(int side) {
    Matcher codes = LANGUAGES.matcher(name);
    if (codes.find()) {
      return codes.group(side);
    }
    return Stream.of(Locale.getISOLanguages())
        .filter(code -> name.startsWith(englishName(code) + "-"))
        .findFirst()
        .orElse("en");
  }

  private static String englishName(String code) {
    return Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT);
  }

  private static Optional<DataSet> at(Path path) {
    String file = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    String name = file.replaceFirst("(\\.pairs)?\\.tsv$", "");
    if (Files.isRegularFile(path.resolve("corpus.tsv"))) {
      return Optional.of(new DataSet(name, Kind.RETRIEVAL, path));
    } else if (Files.isRegularFile(path.resolve("corpus.jsonl"))) {
      return Optional.of(new DataSet(name, Kind.POSTS, path));
    } else if (file.endsWith(".pairs.tsv")) {
      return Optional.of(new DataSet(name, Kind.DUPLICATE_PAIRS, path));
    } else if (file.equals("contrast.tsv")) {
      return Optional.of(new DataSet(name, Kind.CONTRAST, path));
    } else if (file.matches("\\d{4}.*\\.tsv") || path.toString().matches("(.*/)?sts/.*\\.tsv")) {
      return Optional.of(new DataSet(name, Kind.GRADED_PAIRS, path));
    }
    return Optional.empty();
  }
}
