package io.senserank.text.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.util.ModuleResourceLoader;
import org.jspecify.annotations.Nullable;

/**
 * A language's closed word classes, from its resource {@code CODE.words}, or else its stop words
 * from Lucene. English's pairs and symmetric words serve every language, through translations.
 */
public final class WordLists {
  /** A listed word's kind, and the English word or the digits that it stands for. */
  public record Listed(Kind kind, String meaning) {}

  private final Map<String, Listed> listed = new HashMap<>();
  private final Map<String, Listed> inContext = new HashMap<>();
  private final Map<String, List<Entry.Tie>> ties = new HashMap<>();
  private final Set<String> symmetric = new HashSet<>();
  private final Set<String> capitals = new HashSet<>();
  private final Set<String> asking = new HashSet<>();
  private final Map<String, String> expansions = new HashMap<>();
  private final Map<String, List<String>> abbreviations = new HashMap<>();
  private final UnaryOperator<String> fold;

  public WordLists(String language, UnaryOperator<String> fold) {
    this.fold = fold;
    try {
      read(Language.ENGLISH);
      if (!language.equals(Language.ENGLISH)) {
        listed.clear();
        capitals.clear();
        expansions.clear();
        abbreviations.clear();
        read(language);
      }
      if (listed.isEmpty()) {
        readStopWords(Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(String language) {
    InputStream in = WordLists.class.getResourceAsStream(language + ".words");
    if (in != null) {
      forEachEntry(in, this::add);
    }
  }

  /**
   * Reads and closes lines of "HEADING: words", and gives the action each word with its heading.
   */
  public static void forEachEntry(InputStream list, BiConsumer<String, String> action) {
    try (list) {
      for (String line : new String(list.readAllBytes(), UTF_8).lines().toList()) {
        if (!line.isBlank() && !line.startsWith("#")) {
          String[] cells = line.split(": ", 2);
          List.of(cells[1].split(" ")).forEach(word -> action.accept(cells[0], word));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void readStopWords(String name) throws IOException {
    String resource = name.toLowerCase(Locale.ROOT) + "_stop.txt";
    InputStream list;
    try {
      // On the module path, only Lucene's own loader may read Lucene's resources.
      list =
          new ModuleResourceLoader(SnowballFilter.class.getModule())
              .openResource("org/apache/lucene/analysis/snowball/" + resource);
    } catch (IOException noList) {
      return;
    }
    try (list) {
      for (Object word : WordlistLoader.getSnowballWordSet(new InputStreamReader(list, UTF_8))) {
        add("stop", String.valueOf((char[]) word));
      }
    }
  }

  private void add(String title, String written) {
    String[] heading = title.split(" ", 2);
    String item = fold.apply(written);
    switch (heading[0]) {
      case "symmetric" -> symmetric.add(item);
      case "capitals" -> capitals.add(item);
      case "asking" -> asking.add(item);
      case "short" -> abbreviate(item);
      case "opposite" -> tie(item, Relation.ANTONYM);
      default -> {
        Kind kind = Kind.valueOf(heading[0].toUpperCase(Locale.ROOT));
        list(written, item, new Listed(kind, heading.length > 1 ? heading[1] : item));
      }
    }
  }

  private void abbreviate(String entry) {
    String[] sides = entry.split("=", 2);
    String full = sides[1].replace('_', ' ');
    expansions.put(sides[0], full);
    abbreviations
        .computeIfAbsent(full.substring(full.lastIndexOf(' ') + 1), last -> new ArrayList<>())
        .add(sides[0]);
  }

  /** What a folded word is short for; the word itself if it is no abbreviation. */
  public String expansion(String form) {
    return expansions.getOrDefault(form, form);
  }

  /** The abbreviations whose expansion ends in this word. */
  public List<String> abbreviations(String form) {
    return abbreviations.getOrDefault(form, List.of());
  }

  /** Where two spellings fold alike, the first also serves all others: "que" before "qué". */
  private void list(String written, String folded, Listed word) {
    if (folded.contains("_")) {
      inContext.put(folded, word);
    } else {
      listed.put(written, word);
      listed.putIfAbsent(folded, word);
      // Turkish is often typed in ASCII, though "su" is no spelling of "şu".
      listed.putIfAbsent(folded.length() > 2 ? Spelling.ascii(folded) : folded, word);
    }
  }

  private void tie(String pair, Relation relation) {
    String[] words = pair.split("/", 2);
    for (int side = 0; side < 2; side++) {
      ties.computeIfAbsent(words[side], word -> new ArrayList<>())
          .add(new Entry.Tie(relation, words[1 - side]));
    }
  }

  /** Null for a content word, which "US" is and "us" is not. */
  public @Nullable Listed find(String surface, String form) {
    boolean abbreviation =
        capitals.contains(form) && surface.chars().allMatch(Character::isUpperCase);
    return abbreviation
        ? null
        : listed.getOrDefault(surface.toLowerCase(Locale.ROOT), listed.get(form));
  }

  /** What words mean after another, by "BEFORE_WORD"; at a clause's start, by "_WORD". */
  public Map<String, Listed> inContext() {
    return inContext;
  }

  public List<Entry.Tie> ties(String lemma) {
    return ties.getOrDefault(lemma, List.of());
  }

  public boolean isSymmetric(String lemma) {
    return symmetric.contains(lemma);
  }

  public boolean asksAnywhere(String meaning) {
    return asking.contains(meaning);
  }
}
