package io.senserank.train.translation;

import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Recovers sentences and their translations from the STS training files. A file "es-en" and its
 * twin "es-es" have the same rows, and each row is also a pair of an English file.
 */
public final class ParallelSentences {
  public static final List<String> LANGUAGES = List.of("es", "ar", "tr");

  /** The translated files round some labels. */
  private static final double SAME_LABEL = 0.06;

  private ParallelSentences() {}

  /** Each sentence of the language, with its English original. */
  public static Map<String, String> read(Path folder, String language) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(folder)) {
      files = all.filter(file -> file.toString().endsWith(".tsv")).sorted().toList();
    }
    Map<String, List<Pair>> englishBySecond = new HashMap<>();
    for (Path file : files) {
      if (!nameOf(file).matches(".*\\.[a-z]{2}-[a-z]{2}\\..*")) {
        for (Pair pair : PairFile.readLabelled(file)) {
          englishBySecond.computeIfAbsent(key(pair.second()), k -> new ArrayList<>()).add(pair);
        }
      }
    }
    Map<String, String> originals = new LinkedHashMap<>();
    String across = '.' + language + "-en.";
    for (Path file : files.stream().filter(f -> nameOf(f).contains(across)).toList()) {
      String twin = nameOf(file).replace(across, '.' + language + '-' + language + '.');
      List<Pair> mixed = PairFile.readLabelled(file);
      List<Pair> foreign = PairFile.readLabelled(file.resolveSibling(twin));
      for (int row = 0; row < mixed.size(); row++) {
        Pair pair = mixed.get(row);
        originals.put(foreign.get(row).second(), pair.second());
        List<String> firsts =
            englishBySecond.getOrDefault(key(pair.second()), List.of()).stream()
                .filter(english -> Math.abs(label(english) - label(pair)) < SAME_LABEL)
                .map(Pair::first)
                .distinct()
                .toList();
        if (firsts.size() == 1) {
          originals.putIfAbsent(pair.first(), firsts.get(0));
        }
      }
    }
    return originals;
  }

  private static double label(Pair pair) {
    return pair.label().orElseThrow();
  }

  private static String key(String sentence) {
    return sentence.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
