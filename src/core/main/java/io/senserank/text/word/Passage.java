package io.senserank.text.word;

import io.senserank.text.language.Trait;
import io.senserank.text.token.StoredPassage;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/**
 * A passage of a stored text with its words looked up. One instance is filled again and again, so
 * that scoring allocates nothing.
 *
 * <p>Its <em>units</em> are its tokens, in order, and then its phrases. A <em>span</em> is a set of
 * tokens, as the bits of a {@code long}.
 */
public final class Passage {
  /** Each token begins at most one phrase. */
  public static final int MOST_UNITS = 2 * StoredText.MOST_TOKENS;

  private final Vocabulary vocabulary;
  private final StoredPassage own = new StoredPassage();
  private StoredPassage stored = own;
  private final Word[] words = new Word[MOST_UNITS];
  private final long[] phraseSpans = new long[StoredText.MOST_TOKENS];
  private final long[] keys = new long[StoredText.MOST_TOKENS];
  private int size;
  private int units;
  private long afterPunctuation;
  private long content;
  private long negated;

  /** An empty passage that looks its words up in the vocabulary. */
  public Passage(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Every passage of a stored text, which must stay unchanged while they are used. */
  public static List<Passage> allOf(BytesRef stored, Vocabulary vocabulary) {
    List<Passage> passages = new ArrayList<>();
    for (int at = stored.offset; at < stored.offset + stored.length; ) {
      Passage passage = new Passage(vocabulary);
      at = passage.read(stored.bytes, at);
      passages.add(passage);
    }
    return passages;
  }

  /** Becomes the passage that is stored at the offset, and returns the offset of the next. */
  public int read(byte[] bytes, int offset) {
    int next = skim(bytes, offset);
    findPhrases();
    return next;
  }

  /** The same, but it has no phrases until {@link #findPhrases}. */
  public int skim(byte[] bytes, int offset) {
    stored = own;
    int next = own.read(bytes, offset);
    size = own.size();
    afterPunctuation = own.afterPunctuation();
    for (int i = 0; i < size; i++) {
      keys[i] = vocabulary.key(bytes, own.textStart(i), own.textLength(i));
    }
    lookUpWords(bytes);
    findContent();
    return next;
  }

  /** A loop of its own lets the processor wait for several words at once. */
  private void lookUpWords(byte[] bytes) {
    for (int i = 0; i < size; i++) {
      words[i] = vocabulary.word(keys[i], bytes, own.textStart(i), own.textLength(i));
    }
    for (int i = 0; i < size && vocabulary.readsContext(); i++) {
      boolean opensClause = ((afterPunctuation | 1) >>> i & 1) != 0;
      words[i] = vocabulary.after(opensClause ? null : words[i - 1], words[i]);
    }
  }

  /** Becomes the first {@code tokens} tokens of another passage. */
  public void copyOpening(Passage source, int tokens) {
    System.arraycopy(source.words, 0, words, 0, tokens);
    stored = source.stored;
    size = tokens;
    afterPunctuation = source.afterPunctuation;
    findContent();
    findPhrases();
  }

  /** Reads a token as another word. */
  public void replace(int token, Word word) {
    words[token] = word;
    findContent();
    findPhrases();
  }

  private void findContent() {
    content = 0;
    negated = 0;
    units = size;
    for (int i = 0; i < size; i++) {
      content |= words[i].isContent() ? 1L << i : 0;
      negated |= words[i].has(Trait.NEGATED) ? 1L << i : 0;
    }
  }

  /** Completes a passage that was skimmed. */
  public void findPhrases() {
    units = size;
    for (int first = 0; first + 1 < size; first++) {
      if (!words[first].mayOpenPhraseWith(words[first + 1])) {
        continue;
      }
      // A phrase ends before the next punctuation mark.
      long stops = afterPunctuation >>> (first + 1);
      int end = Math.min(size, first + 1 + Long.numberOfTrailingZeros(stops));
      Phrases phrases = words[first].phrases();
      int phrase = phrases.longest(words, first, end);
      if (phrase != Phrases.NO_PHRASE && (span(first, phrases.tokens(phrase)) & content) != 0) {
        phraseSpans[units - size] = span(first, phrases.tokens(phrase));
        words[units++] = phrases.word(phrase, vocabulary);
      }
    }
  }

  /** The span of {@code count} tokens, at least one, from {@code first} on. */
  public static long span(int first, int count) {
    return -1L >>> -count << first;
  }

  /** The tokens of a unit. */
  public long span(int unit) {
    return unit < size ? 1L << unit : phraseSpans[unit - size];
  }

  /** The number of tokens. */
  public int size() {
    return size;
  }

  /** The number of tokens and phrases. */
  public int units() {
    return units;
  }

  /** The word or phrase of a unit. */
  public Word word(int unit) {
    return words[unit];
  }

  /** The span of all tokens. */
  public long all() {
    return span(0, size);
  }

  /** The tokens that are not function words. */
  public long content() {
    return content;
  }

  /** The tokens that an affix negates. */
  public long negated() {
    return negated;
  }

  /** The tokens that a punctuation mark precedes. */
  public long afterPunctuation() {
    return afterPunctuation;
  }

  /** Whether the other passage has the same words in the same order, letter case aside. */
  public boolean readsLike(Passage other) {
    for (int i = 0; i < size && size == other.size; i++) {
      if (words[i].formHash() != other.words[i].formHash()) {
        return false;
      }
    }
    return size == other.size;
  }

  /** The tokens as typed, with their offsets; decoded anew at each call. */
  public List<Token> tokens() {
    return stored.tokens().subList(0, size);
  }

  /** Its tokens as they are stored, until it is filled again. */
  public StoredPassage stored() {
    return stored;
  }
}
