package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Language;
import io.senserank.text.language.Literal;
import io.senserank.text.language.Sound;
import io.senserank.text.language.Spelling;
import io.senserank.text.language.Trait;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the measures need to know of a word or phrase, as primitives. Immutable, shared between
 * threads, and free of references to its lexicon. Do not change its arrays.
 */
public final class Word {
  /** A vector of length 1 has this length in a word, as whole numbers. */
  public static final int VECTOR_UNIT = 256;

  /** Keeps the square of the sum of a passage's vectors within an {@code int}. */
  private static final float HEAVIEST = 2.75f;

  private static final List<Relation> RELATIONS = List.of(Relation.values());
  private static final int RELATION_BITS = 7;

  /** The zeros that all phrases share, by the number of dimensions. */
  private static final Map<Integer, short[]> NO_VECTORS = new ConcurrentHashMap<>();

  /** The spellings of a word: folded, as a lemma, as an indexed term, and its parts' terms. */
  record Forms(String form, String lemma, String term, List<String> parts) {}

  private final Kind kind;
  private final boolean content;
  private final int traits;
  private final String language;
  private final long glossHash;
  private final String form;
  private final String lemma;
  private final long identity;
  private final long formHash;
  private final long formShift;
  private final long lemmaHash;
  private final long termHash;
  private final int[] parts;
  private final Senses senses;
  private final long[] ties;
  private final int[] keys;
  private final Phrases phrases;
  private final long secondWords;
  private final short[] vector;
  private final Sketch sketch;
  private final float weight;
  private final int length;
  private final char initial;
  private final @Nullable Literal literal;

  // Made when first asked for, since few requests need them. A race only makes one twice.
  private @Nullable Translation translation;
  private @Nullable LetterPairs letterPairs;

  /** Takes no translation for an English word, which is its own. */
  Word(
      Forms forms,
      Kind kind,
      Set<Trait> traits,
      Senses senses,
      List<Entry.Tie> related,
      Phrases phrases,
      float[] exactVector,
      @Nullable Translation translation) {
    this.kind = kind;
    content = kind.isContent();
    this.traits = bits(traits);
    language = translation == null ? Language.ENGLISH : translation.language();
    this.translation = translation;
    this.senses = senses;
    this.phrases = phrases;
    secondWords = phrases.secondWords();
    form = forms.form();
    lemma = forms.lemma().equals(form) ? form : forms.lemma();
    formHash = Spelling.hash(form);
    formShift = Spelling.shift(form);
    lemmaHash = Spelling.hash(lemma);
    termHash = Spelling.hash(forms.term());
    glossHash = translation != null ? translation.glossHash() : isOwnGloss() ? lemmaHash : 0;
    length = form.length();
    initial = form.isEmpty() ? ' ' : form.charAt(0);
    literal = Literal.of(form, kind);
    parts = keysOf(forms.parts());
    identity =
        formHash + 31L * Arrays.hashCode(parts) + 37 * lemmaHash + (kind.isContent() ? 1 : 0);
    ties = related.isEmpty() ? LongArrays.EMPTY_ARRAY : new long[related.size()];
    Arrays.setAll(ties, i -> pack(related.get(i)));
    keys = collectKeys();
    vector = quantise(exactVector);
    sketch = Sketch.of(exactVector);
    int squares = 0;
    for (short component : vector) {
      squares += component * component;
    }
    weight = (float) Math.sqrt(squares) / VECTOR_UNIT;
  }

  private static int[] keysOf(List<String> parts) {
    return parts.isEmpty()
        ? IntArrays.EMPTY_ARRAY
        : parts.stream().mapToInt(part -> key(Spelling.hash(part))).sorted().distinct().toArray();
  }

  @SuppressWarnings("EnumOrdinal") // Packs a tie into one long.
  private static long pack(Entry.Tie tie) {
    return (Spelling.hash(tie.lemma()) & ~RELATION_BITS) | tie.relation().ordinal();
  }

  private static short[] quantise(float[] exact) {
    double squares = 0;
    for (float component : exact) {
      squares += component * component;
    }
    if (squares == 0) {
      return NO_VECTORS.computeIfAbsent(exact.length, short[]::new);
    }
    float scale = VECTOR_UNIT * (float) Math.min(1, HEAVIEST / Math.sqrt(squares));
    short[] whole = new short[exact.length];
    for (int i = 0; i < exact.length; i++) {
      whole[i] = (short) Math.round(exact[i] * scale);
    }
    return whole;
  }

  private int[] collectKeys() {
    IntSet all = new IntArraySet();
    all.add(key(formHash));
    all.add(key(lemmaHash));
    all.add(key(termHash));
    all.addAll(IntSet.of(parts));
    all.addAll(IntSet.of(senses.parents()));
    for (int rank = 0; rank < senses.size(); rank++) {
      all.add(senses.synset(rank));
    }
    for (long tie : ties) {
      all.add(key(tie));
    }
    return all.toIntArray();
  }

  /** The part of a hash that {@link #keys} and {@link #parts} hold. */
  public static int key(long hash) {
    return (int) (hash >>> Integer.SIZE);
  }

  /** How this word is tied to the other, or null. An opposite outweighs any other tie. */
  public @Nullable Relation tieTo(Word other) {
    Relation found = null;
    for (long tie : ties) {
      long target = tie | RELATION_BITS;
      if (found != Relation.ANTONYM
          && (target == (other.lemmaHash | RELATION_BITS)
              || target == (other.formHash | RELATION_BITS)
              || target == (other.glossHash | RELATION_BITS))) {
        found = RELATIONS.get((int) (tie & RELATION_BITS));
      }
    }
    return found;
  }

  /** The hash of {@code before}'s letters followed by this word's. */
  public long hashAfter(long before) {
    return before * formShift + formHash;
  }

  /** The same for two words of a vocabulary that differ in nothing, such as "How" and "how". */
  public long identity() {
    return identity;
  }

  /** What it is as a word that is meant exactly, or null. */
  public @Nullable Literal literal() {
    return literal;
  }

  /** Its class. */
  public Kind kind() {
    return kind;
  }

  /** Whether it says what a text is about. */
  public boolean isContent() {
    return content;
  }

  /** Whether what stands on its two sides may change places: "and", "versus". */
  public boolean isSymmetric() {
    return has(Trait.SYMMETRIC);
  }

  /** Whether it has the trait. */
  public boolean has(Trait trait) {
    return (traits & bit(trait)) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // An EnumSet would be one more object to reach for each token.
  private static int bit(Trait trait) {
    return 1 << trait.ordinal();
  }

  private static int bits(Set<Trait> traits) {
    int bits = 0;
    for (Trait trait : traits) {
      bits |= bit(trait);
    }
    return bits;
  }

  /** Whether the two words are of different languages. */
  public boolean crosses(Word other) {
    return !language.equals(other.language);
  }

  /** What it is in English. */
  public Translation translation() {
    Translation known = translation;
    if (known == null) {
      List<Translation.Option> itself =
          isOwnGloss() ? List.of(new Translation.Option(lemma, termHash, 1)) : List.of();
      Sound sound = kind == Kind.NAME || kind == Kind.UNKNOWN ? new Sound(form) : null;
      translation = known = new Translation(language, itself, sound);
    }
    return known;
  }

  private boolean isOwnGloss() {
    return content && kind != Kind.NUMBER;
  }

  /** The length of its form, without a visit to the string. */
  public int length() {
    return length;
  }

  /** The first letter of its form. */
  public char initial() {
    return initial;
  }

  /** Its folded spelling. */
  public String form() {
    return form;
  }

  /** Its lemma; for a function word its English meaning, and for a number its digits. */
  public String lemma() {
    return lemma;
  }

  /** {@link Spelling#hash} of its form. */
  public long formHash() {
    return formHash;
  }

  /** {@link Spelling#hash} of its lemma. */
  public long lemmaHash() {
    return lemmaHash;
  }

  /** {@link Spelling#hash} of its indexed term. */
  public long termHash() {
    return termHash;
  }

  /** For an identifier, the keys of its parts' terms, in rising order. */
  public int[] parts() {
    return parts;
  }

  /** Those of its lemma. */
  public LetterPairs letterPairs() {
    LetterPairs known = letterPairs;
    if (known == null) {
      letterPairs = known = new LetterPairs(lemma);
    }
    return known;
  }

  /** Its meanings. */
  public Senses senses() {
    return senses;
  }

  /** Two words that the lexicon relates in any way share at least one of these. */
  public int[] keys() {
    return keys;
  }

  /** Its vector, in units of 1/{@link #VECTOR_UNIT}. */
  public short[] vector() {
    return vector;
  }

  /** The signs of its vector. */
  public Sketch sketch() {
    return sketch;
  }

  /** How much it says: the length of its vector, about 1 for an ordinary content word. */
  public float weight() {
    return weight;
  }

  /** False for most pairs, which spares a visit to {@link #phrases}. */
  boolean mayOpenPhraseWith(Word next) {
    return (secondWords & (Phrases.bit(next.formHash) | Phrases.bit(next.lemmaHash))) != 0;
  }

  Phrases phrases() {
    return phrases;
  }
}
