package io.senserank.search.candidates;

import java.util.List;
import java.util.Map;

/** The terms that may stand for a word, packed so that the cache can hold many. Immutable. */
final class Alternatives {
  /** Receives a term, and how far it stands for the word: 1 for a synonym. */
  interface Sink {
    void add(String term, float strength);
  }

  /** No term holds one, since it separates tokens. */
  private static final char END = '\n';

  private final String terms;
  private final float[] strengths;

  Alternatives(List<Map.Entry<String, Float>> strongestFirst) {
    StringBuilder all = new StringBuilder();
    strengths = new float[strongestFirst.size()];
    for (int i = 0; i < strengths.length; i++) {
      all.append(strongestFirst.get(i).getKey()).append(END);
      strengths[i] = strongestFirst.get(i).getValue();
    }
    terms = all.toString();
  }

  void forEach(Sink sink) {
    int start = 0;
    for (float strength : strengths) {
      int end = terms.indexOf(END, start);
      sink.add(terms.substring(start, end), strength);
      start = end + 1;
    }
  }
}
