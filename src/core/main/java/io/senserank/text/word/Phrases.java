package io.senserank.text.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.text.language.Spelling;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * The lemmas of several words that begin with one word, keyed by a hash of their other words. They
 * share one array, since objects for each would outweigh all else that is cached of a word. A
 * <em>phrase</em> is a place in it: the number of words, the number of bytes, and the lemma.
 */
final class Phrases {
  static final int NO_PHRASE = -1;

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ -]+|(?='s\\b)");

  /** Marks the beginning of a longer phrase. */
  private static final int UNFINISHED = -2;

  static final Phrases NONE = new Phrases(List.of());

  private final Long2IntOpenHashMap byRest;
  private final byte[] phrases;
  private long secondWords;

  Phrases(List<String> lemmas) {
    byRest = new Long2IntOpenHashMap(lemmas.size());
    byRest.defaultReturnValue(NO_PHRASE);
    BytesRefBuilder all = new BytesRefBuilder();
    for (String lemma : lemmas) {
      String[] words = BETWEEN_WORDS.split(lemma, -1);
      byte[] utf8 = lemma.getBytes(UTF_8);
      if (words.length > 1 && utf8.length <= 0xff) {
        add(words, all.length());
        all.append((byte) words.length);
        all.append((byte) utf8.length);
        all.append(utf8, 0, utf8.length);
      }
    }
    phrases = Arrays.copyOf(all.bytes(), all.length());
  }

  private void add(String[] words, int phrase) {
    secondWords |= bit(Spelling.hash(words[1]));
    long rest = 0;
    for (int i = 1; i < words.length; i++) {
      rest = extend(rest, Spelling.hash(words[i]));
      byRest.putIfAbsent(rest, UNFINISHED);
    }
    byRest.put(rest, phrase);
  }

  /** The {@link #bit} of each word that can follow the first. */
  long secondWords() {
    return secondWords;
  }

  static long bit(long wordHash) {
    return 1L << (wordHash >>> 58);
  }

  /** The longest phrase that begins at {@code first} and ends before {@code end}. */
  int longest(Word[] words, int first, int end) {
    int longest = NO_PHRASE;
    long rest = 0;
    for (int i = first + 1; i < end; i++) {
      long next = extend(rest, words[i].formHash());
      int phrase = byRest.get(next);
      if (phrase == NO_PHRASE && words[i].lemmaHash() != words[i].formHash()) {
        next = extend(rest, words[i].lemmaHash());
        phrase = byRest.get(next);
      }
      if (phrase == NO_PHRASE) {
        break;
      }
      longest = phrase == UNFINISHED ? longest : phrase;
      rest = next;
    }
    return longest;
  }

  int tokens(int phrase) {
    return phrases[phrase] & 0xff;
  }

  Word word(int phrase, Vocabulary vocabulary) {
    return vocabulary.word(phrases, phrase + 2, phrases[phrase + 1] & 0xff);
  }

  private static long extend(long rest, long word) {
    return Long.rotateLeft(rest, 23) * 31 + word;
  }
}
