package io.senserank.text;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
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

  /** The spellings of a word: folded, as a lemma, as an indexed term, and its parts' terms. */
  record Forms(String form, String lemma, String term, List<String> parts) {}

  private final Kind kind;
  private final boolean content;
  private final int traits;
  private final Translation translation;
  private final String form;
  private final String lemma;
  private final long identity;
  private final long formHash;
  private final long formShift;
  private final long lemmaHash;
  private final long termHash;
  private final int[] parts;
  private final int[] bigrams;
  private final long bigramSignature;
  private final Senses senses;
  private final long[] ties;
  private final int[] keys;
  private final Phrases phrases;
  private final long secondWords;
  private final short[] vector;
  private final Sketch sketch;
  private final float weight;

  @SuppressWarnings("EnumOrdinal") // Packs a tie into one long.
  Word(
      Forms forms,
      Kind kind,
      Set<Trait> traits,
      Senses senses,
      List<Entry.Tie> related,
      Phrases phrases,
      float[] exactVector,
      Translation translation) {
    this.kind = kind;
    content = kind.isContent();
    this.traits = traits.stream().mapToInt(Word::bit).sum();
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
    parts =
        forms.parts().stream().mapToInt(p -> key(Spelling.hash(p))).sorted().distinct().toArray();
    identity =
        formHash + 31L * Arrays.hashCode(parts) + 37 * lemmaHash + (kind.isContent() ? 1 : 0);
    bigrams = LetterPairs.of(lemma);
    bigramSignature = LetterPairs.signature(bigrams);
    ties =
        related.stream()
            .mapToLong(t -> (Spelling.hash(t.lemma()) & ~RELATION_BITS) | t.relation().ordinal())
            .toArray();
    keys = collectKeys();
    vector = quantise(exactVector);
    sketch = Sketch.of(exactVector);
    double squares = 0;
    for (short component : vector) {
      squares += component * component;
    }
    weight = (float) Math.sqrt(squares) / VECTOR_UNIT;
  }

  private static short[] quantise(float[] exact) {
    double squares = 0;
    for (float component : exact) {
      squares += component * component;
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
              || target == (other.translation.glossHash() | RELATION_BITS))) {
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

  /** What it is in English. */
  public Translation translation() {
    return translation;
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

  /** The Dice coefficient of the letter pairs of the two lemmas. */
  public float spellingOverlap(Word other) {
    if ((bigramSignature & other.bigramSignature) == 0) {
      return 0;
    }
    int shared = LetterPairs.shared(bigrams, bigramSignature, other.bigrams, other.bigramSignature);
    return 2f * shared / (bigrams.length + other.bigrams.length);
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
