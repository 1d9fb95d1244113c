package io.senserank.multistage;

import io.senserank.lexicon.Relation;
import io.senserank.similarity.Vectors;
import io.senserank.text.Kind;
import io.senserank.text.Word;

/** A word or phrase, with what this measure needs of it beyond the others. */
record Term(Word word, float idf, Ancestors ancestors, Place place) {
  String lemma() {
    return word.lemma();
  }

  boolean isPhrase() {
    return word.vector().length == 0;
  }

  boolean isTied(Term other, Relation relation) {
    return word.tieTo(other.word) == relation || other.word.tieTo(word) == relation;
  }

  /** The cosine of their vectors; 0 for two numbers, names or opposites, which always lie close. */
  float closeness(Term other, Vectors vectors) {
    boolean misleading =
        !word.isContent()
            || !other.word.isContent()
            || (word.kind() == Kind.NUMBER && other.word.kind() == Kind.NUMBER)
            || (word.kind() == Kind.NAME && other.word.kind() == Kind.NAME)
            || isTied(other, Relation.ANTONYM);
    return misleading ? 0 : vectors.cosine(word, other.word);
  }
}
