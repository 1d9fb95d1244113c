package io.senserank.similarity.align;

import io.senserank.text.language.Kind;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Sketch;
import io.senserank.text.word.Word;
import java.util.stream.IntStream;

/**
 * Rules out, with few branches, the units of a query that a word has nothing to do with: nearly all
 * of them. An answer has a bit for each unit that is left; units 64 apart share a bit.
 */
class QuerySieve {
  static final long ALL = -1;

  /** Sketches further apart count as a cosine of 0, which saves most cosines. */
  static final int FURTHEST_SKETCH = 118;

  private static final int SLOT_BITS = 9;

  /** A Bloom filter of each unit's keys, with two hashes. */
  private final long[] unitsByKey = new long[1 << SLOT_BITS];

  /** The content units that are within a letter of each length, modulo 32. */
  private final long[] unitsByLength = new long[32];

  private final int[] weighty;
  private final Sketch[] sketches;
  private long names;
  private long numbers;
  private long unknown;

  QuerySieve(Passage query) {
    weighty =
        IntStream.range(0, query.units())
            .filter(unit -> query.word(unit).isContent() && query.word(unit).weight() > 0)
            .toArray();
    sketches = IntStream.of(weighty).mapToObj(u -> query.word(u).sketch()).toArray(Sketch[]::new);
    for (int unit = 0; unit < query.units(); unit++) {
      add(query.word(unit), 1L << unit);
    }
  }

  private void add(Word word, long bit) {
    for (int key : word.keys()) {
      unitsByKey[firstSlot(key)] |= bit;
      unitsByKey[secondSlot(key)] |= bit;
    }
    for (int length = word.length() - 1;
        word.isContent() && length <= word.length() + 1;
        length++) {
      unitsByLength[length & 31] |= bit;
    }
    names |= word.kind() == Kind.NAME ? bit : 0;
    numbers |= word.kind() == Kind.NUMBER ? bit : 0;
    unknown |= word.kind() == Kind.UNKNOWN ? bit : 0;
  }

  /** The units that the lexicon may relate to the word, or that may be the word itself. */
  long related(Word word) {
    long units = 0;
    for (int key : word.keys()) {
      units |= unitsByKey[firstSlot(key)] & unitsByKey[secondSlot(key)];
    }
    return units;
  }

  /** The units that may be near a content word in vector or spelling, or conflict with it. */
  long alike(Word word) {
    Sketch sketch = word.sketch();
    long units = 0;
    for (int i = 0; i < weighty.length; i++) {
      units |= (long) ((sketch.distance(sketches[i]) - FURTHEST_SKETCH - 1) >>> 31) << weighty[i];
    }
    Kind kind = word.kind();
    return units
        | (kind == Kind.NAME ? names : 0)
        | (kind == Kind.NUMBER ? numbers : 0)
        | ((kind == Kind.UNKNOWN ? ALL : unknown) & unitsByLength[word.length() & 31]);
  }

  private static int firstSlot(int key) {
    return key & ((1 << SLOT_BITS) - 1);
  }

  private static int secondSlot(int key) {
    return (key * 0x9E3779B9) >>> -SLOT_BITS;
  }
}
