package io.senserank.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A language's closed word classes, from its resource {@code CODE.words}, if it has one. */
final class WordLists {
  /** A listed word's kind, and the English word or the digits that it stands for. */
  record Listed(Kind kind, String meaning) {}

  private final Map<String, Listed> listed = new HashMap<>();
  private final Map<String, List<Entry.Tie>> ties = new HashMap<>();
  private final Set<String> symmetric = new HashSet<>();
  private final Set<String> capitals = new HashSet<>();

  WordLists(String language, UnaryOperator<String> fold) {
    try (InputStream in = WordLists.class.getResourceAsStream(language + ".words")) {
      String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
      text.lines().filter(l -> !l.isBlank() && !l.startsWith("#")).forEach(l -> add(l, fold));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(String line, UnaryOperator<String> fold) {
    int colon = line.indexOf(": ");
    String[] heading = line.substring(0, colon).split(" ", 2);
    for (String item : fold.apply(line.substring(colon + 2)).split(" ", -1)) {
      switch (heading[0]) {
        case "symmetric" -> symmetric.add(item);
        case "capitals" -> capitals.add(item);
        case "opposite" -> tie(item, Relation.ANTONYM);
        default -> {
          Kind kind = Kind.valueOf(heading[0].toUpperCase(Locale.ROOT));
          listed.put(item, new Listed(kind, heading.length > 1 ? heading[1] : item));
        }
      }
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
  @Nullable Listed find(String surface, String form) {
    boolean abbreviation =
        capitals.contains(form) && surface.chars().allMatch(Character::isUpperCase);
    return abbreviation ? null : listed.get(form);
  }

  List<Entry.Tie> ties(String lemma) {
    return ties.getOrDefault(lemma, List.of());
  }

  boolean isSymmetric(String lemma) {
    return symmetric.contains(lemma);
  }
}
