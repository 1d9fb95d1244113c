package io.senserank.multistage.sentence;

import io.senserank.lexicon.Relation;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import org.jspecify.annotations.Nullable;

/** A word or phrase, with what this measure needs of it beyond the others. Immutable. */
public final class Term {
  private final Word word;
  private final float idf;
  private final Ancestors ancestors;
  private final Place place;
  private final float @Nullable [] importedVector;

  Term(Word word, Vocabulary vocabulary, Idf table) {
    this.word = word;
    idf = table.of(word.lemma());
    ancestors = new Ancestors(word.senses(), vocabulary.lexicon());
    place = Place.of(word, vocabulary);
    importedVector =
        vocabulary
            .lexicon()
            .importedVectors()
            .filter(vectors -> vectors.has(word.form()))
            .map(vectors -> vectors.vector(word.form()))
            .orElse(null);
  }

  public Word word() {
    return word;
  }

  public String lemma() {
    return word.lemma();
  }

  public float idf() {
    return idf;
  }

  public Ancestors ancestors() {
    return ancestors;
  }

  public Place place() {
    return place;
  }

  public boolean isPhrase() {
    return word.form().indexOf(' ') >= 0;
  }

  public boolean isTied(Term other, Relation relation) {
    return word.tieTo(other.word) == relation || other.word.tieTo(word) == relation;
  }

  /**
   * The cosine of their vectors, the imported ones if both have one; 0 for two numbers, names or
   * opposites, which always lie close.
   */
  public float closeness(Term other, Vectors vectors) {
    if (!word.isContent()
        || !other.word.isContent()
        || (word.kind() == other.word.kind()
            && (word.kind() == Kind.NUMBER || word.kind() == Kind.NAME))
        || isTied(other, Relation.ANTONYM)) {
      return 0;
    }
    return importedVector == null || other.importedVector == null
        ? vectors.cosine(word, other.word)
        : Math.min(1, Overlap.cosine(importedVector, other.importedVector));
  }
}
