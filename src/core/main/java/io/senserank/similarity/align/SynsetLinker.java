package io.senserank.similarity.align;

import io.senserank.text.word.Passage;
import io.senserank.text.word.Senses;
import io.senserank.text.word.Word;

/** FCICU's word similarity: the overlap of the neighbours of two words' commonest senses. */
public final class SynsetLinker implements Linker {
  /** The paper's δ: a link needs more than this. */
  public static final float THRESHOLD = 0.5f;

  private final Passage query;
  private final long tokens;

  public SynsetLinker(Passage query, long tokens) {
    this.query = query;
    this.tokens = tokens;
  }

  @Override
  public void link(Word word, Sink sink) {
    Senses senses = word.senses();
    for (int unit = 0; unit < query.units(); unit++) {
      if ((query.span(unit) & tokens) == 0) {
        continue;
      }
      Senses other = query.word(unit).senses();
      if (query.word(unit).lemmaHash() == word.lemmaHash()) {
        sink.add(unit, Reason.SAME_LEMMA, 1);
      } else if (senses.size() > 0 && other.size() > 0 && senses.synset(0) == other.synset(0)) {
        sink.add(unit, Reason.SHARED_SENSE, 1);
      } else {
        float overlap = overlap(senses, other);
        if (overlap > THRESHOLD) {
          sink.add(unit, Reason.NEIGHBOURS, overlap);
        }
      }
    }
  }

  /** Equation 1, with 0/0 taken as 0; also 0 where it cannot pass the threshold. */
  private static float overlap(Senses a, Senses b) {
    if ((a.neighbourSignature() & b.neighbourSignature()) == 0) {
      return 0;
    }
    int smaller = Math.min(a.neighbours().length, b.neighbours().length);
    // Each bit that only the smaller set has stands for a neighbour that is not shared.
    long lacking =
        a.neighbours().length == smaller
            ? a.neighbourSignature() & ~b.neighbourSignature()
            : b.neighbourSignature() & ~a.neighbourSignature();
    if (smaller - Long.bitCount(lacking) <= THRESHOLD * smaller) {
      return 0;
    }
    return (float) SortedInts.shared(a.neighbours(), b.neighbours()) / smaller;
  }
}
