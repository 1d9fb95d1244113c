package io.senserank.importers.language;

import io.senserank.lexicon.FormTable;
import io.senserank.lexicon.Lexicon;
import io.senserank.text.language.Sound;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Lists the English words and names by their consonants, for transliteration. */
public final class SoundTable {
  private static final Pattern PLAIN = Pattern.compile("[a-z]{3,30}");

  private SoundTable() {}

  public static void write(Lexicon lexicon, Path file) throws IOException {
    Set<String> words = new TreeSet<>(lexicon.vectors().words());
    lexicon.forEachEntry(
        (language, entry) -> {
          if (entry.inWordNet()) {
            words.add(entry.lemma());
          }
        });
    Map<String, Set<String>> bySkeleton = new HashMap<>();
    for (String word : words) {
      String skeleton = PLAIN.matcher(word).matches() ? new Sound(word).skeleton() : "";
      if (!skeleton.isEmpty()) {
        bySkeleton.computeIfAbsent(skeleton, unused -> new TreeSet<>()).add(word);
      }
    }
    FormTable.write(bySkeleton, file);
  }
}
