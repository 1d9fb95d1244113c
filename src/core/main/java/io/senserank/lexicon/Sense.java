package io.senserank.lexicon;

/**
 * One meaning of a lemma.
 *
 * @param synset the id of the synset
 * @param count how often the lemma had this meaning in a sense-tagged corpus
 * @param partOfSpeech {@code n}, {@code v}, {@code a}, {@code r}, or {@link #ANY}
 * @param proper whether the lemma is capitalised when it has this meaning
 */
public record Sense(int synset, int count, char partOfSpeech, boolean proper) {
  /** The part of speech of a sense whose source gives none. */
  public static final char ANY = '-';

  /** The same sense with another count. */
  public Sense withCount(int uses) {
    return new Sense(synset, uses, partOfSpeech, proper);
  }
}
