package io.senserank.similarity.measure;

import io.senserank.similarity.align.Spans;
import io.senserank.similarity.align.VectorSum;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.word.Passage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.NumericUtils;

/**
 * Chooses the pairs of passages that are worth aligning, by the cosine of their summed vectors:
 * every close pair, and for each passage its nearest in the other text. Aligning all pairs would
 * take ten times as long on long texts. The choice is the same from both sides. Not thread-safe.
 */
final class PassagePairs {
  /** Receives the chosen pairs. */
  interface Sink {
    /** {@code text} is the passage with this number, and is stored at this offset. */
    void add(int queryPassage, Passage text, int number, int offset);
  }

  private static final float CLOSE = 0.5f;

  /** A text's passages get this many nearest ones among them, and at least one each. */
  private static final int NEAREST = 3;

  private static final long NONE = Long.MIN_VALUE;

  private final List<Passage> query;
  private final Passage passage;
  private final boolean all;
  private final VectorSum[] querySums;
  private final VectorSum sum;
  private final IntArrayList offsets = new IntArrayList();

  /** For each passage of the query and then of the text, its nearest: a cosine and a number. */
  private final LongArrayList nearest = new LongArrayList();

  /** Reads texts into {@code passage}. With {@code all}, every pair is chosen. */
  PassagePairs(List<Passage> query, Passage passage, boolean all) {
    this.query = query;
    this.passage = passage;
    this.all = all;
    int dimensions = query.get(0).word(0).vector().length;
    Vectors vectors = new Vectors(dimensions);
    sum = new VectorSum(vectors, dimensions);
    querySums = new VectorSum[query.size()];
    for (int i = 0; i < querySums.length; i++) {
      querySums[i] = new VectorSum(vectors, dimensions);
      querySums[i].read(query.get(i), Spans.telling(query.get(i)));
    }
  }

  /** Gives the sink each chosen pair once, and adds each text passage's size to {@code sizes}. */
  void choose(BytesRef text, IntArrayList sizes, Sink sink, Runnable checkpoint) {
    offsets.clear();
    nearest.clear();
    addRoom(query.size());
    for (int offset = text.offset, next; offset < text.offset + text.length; offset = next) {
      checkpoint.run();
      next = passage.skim(text.bytes, offset);
      sizes.add(passage.size());
      offsets.add(offset);
      addRoom(1);
      chooseClose(offsets.size() - 1, sink);
    }
    int loaded = -1;
    for (long pair : nearestPairs()) {
      int number = (int) (pair >> Integer.SIZE);
      if (number != loaded) {
        passage.read(text.bytes, offsets.getInt(number));
        loaded = number;
      }
      sink.add((int) pair, passage, number, offsets.getInt(number));
    }
  }

  private void chooseClose(int number, Sink sink) {
    sum.read(passage, all ? 0 : Spans.telling(passage));
    boolean whole = false;
    for (int i = 0; i < query.size(); i++) {
      // Without a direction to go by, a pair counts as close.
      float cosine = sum.weight() * querySums[i].weight() == 0 ? 1 : sum.cosine(querySums[i], 0);
      offer(i, cosine, number);
      offer(query.size() + number, cosine, i);
      if (cosine >= CLOSE) {
        if (!whole) {
          passage.findPhrases();
          whole = true;
        }
        sink.add(i, passage, number, offsets.getInt(number));
      }
    }
  }

  /** The nearest that were not close: the text's passage in the high half, in rising order. */
  private long[] nearestPairs() {
    LongArrayList pairs = new LongArrayList();
    int texts = offsets.size();
    // Against a single passage only the best one counts, so the others need no partner.
    for (int i = 0; i < query.size() && (texts > 1 || query.size() == 1); i++) {
      for (int number : distant(i, query.size())) {
        pairs.add((long) number << Integer.SIZE | i);
      }
    }
    for (int number = 0; number < texts && query.size() > 1; number++) {
      for (int i : distant(query.size() + number, texts)) {
        pairs.add((long) number << Integer.SIZE | i);
      }
    }
    return pairs.longStream().sorted().distinct().toArray();
  }

  /** Those of a passage's nearest that are not close; its own text has so many passages. */
  private int[] distant(int place, int passages) {
    int from = place * NEAREST;
    return Arrays.stream(nearest.elements(), from, from + (NEAREST + passages - 1) / passages)
        .filter(entry -> entry != NONE)
        .filter(entry -> NumericUtils.sortableIntToFloat((int) (entry >> Integer.SIZE)) < CLOSE)
        .mapToInt(entry -> (int) entry)
        .toArray();
  }

  private void addRoom(int passages) {
    for (int i = 0; i < passages * NEAREST; i++) {
      nearest.add(NONE);
    }
  }

  private void offer(int place, float cosine, int other) {
    long[] entries = nearest.elements();
    long entry = (long) NumericUtils.floatToSortableInt(cosine) << Integer.SIZE | other;
    for (int i = place * NEAREST; i < (place + 1) * NEAREST; i++) {
      long lesser = Math.min(entry, entries[i]);
      entries[i] = Math.max(entry, entries[i]);
      entry = lesser;
    }
  }
}
