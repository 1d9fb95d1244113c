package io.senserank.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lemmas of several words that begin with one word, keyed by a hash of their other words. */
final class Phrases {
  /** A phrase, as the UTF-8 bytes of its lemma, and the number of its words. */
  static final class Match {
    private final byte[] lemma;
    private final int tokens;

    Match(String lemma, int tokens) {
      this.lemma = lemma.getBytes(UTF_8);
      this.tokens = tokens;
    }

    byte[] lemma() {
      return lemma;
    }

    int tokens() {
      return tokens;
    }
  }

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ -]+|(?='s\\b)");

  /** Marks the beginning of a longer phrase. */
  private static final Match UNFINISHED = new Match("", 0);

  static final Phrases NONE = new Phrases(List.of());

  private final Long2ObjectOpenHashMap<Match> byRest;
  private long secondWords;

  Phrases(List<String> lemmas) {
    byRest = new Long2ObjectOpenHashMap<>(lemmas.size());
    for (String lemma : lemmas) {
      String[] words = BETWEEN_WORDS.split(lemma, -1);
      secondWords |= words.length > 1 ? bit(Spelling.hash(words[1])) : 0;
      long rest = 0;
      for (int i = 1; i < words.length; i++) {
        rest = extend(rest, Spelling.hash(words[i]));
        byRest.putIfAbsent(rest, UNFINISHED);
      }
      byRest.put(rest, new Match(lemma, words.length));
    }
  }

  /** The {@link #bit} of each word that can follow the first. */
  long secondWords() {
    return secondWords;
  }

  static long bit(long wordHash) {
    return 1L << (wordHash >>> 58);
  }

  /** The longest phrase that begins at {@code first} and ends before {@code end}, or null. */
  @Nullable Match longest(Word[] words, int first, int end) {
    Match longest = null;
    long rest = 0;
    for (int i = first + 1; i < end; i++) {
      long next = extend(rest, words[i].formHash());
      Match match = byRest.get(next);
      if (match == null && words[i].lemmaHash() != words[i].formHash()) {
        next = extend(rest, words[i].lemmaHash());
        match = byRest.get(next);
      }
      if (match == null) {
        break;
      }
      longest = match == UNFINISHED ? longest : match;
      rest = next;
    }
    return longest;
  }

  private static long extend(long rest, long word) {
    return Long.rotateLeft(rest, 23) * 31 + word;
  }
}
