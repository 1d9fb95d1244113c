package io.senserank.similarity.align;

import io.senserank.text.word.Word;

/** Compares words with those of the one query passage that it was made for. */
public interface Linker {
  /** Receives links. */
  interface Sink {
    /** Links the word at hand to a unit of the query, with a strength above 0 and at most 1. */
    void add(int queryUnit, Reason reason, float strength);
  }

  /** Reports each unit of the query that the word or phrase resembles. */
  void link(Word word, Sink sink);
}
