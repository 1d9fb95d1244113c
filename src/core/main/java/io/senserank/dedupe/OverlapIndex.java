package io.senserank.dedupe;

import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.LongHeap;

/**
 * Finds, for each of a fixed set of texts, the others that share the most terms with it, weighted
 * by rarity and against length. A search reads a bounded number of postings, so that searching for
 * every text takes linear time.
 */
final class OverlapIndex {
  private static final int MOST_POSTINGS = 8000;

  private final int[][] terms;
  private final Int2ObjectOpenHashMap<IntArrayList> postings = new Int2ObjectOpenHashMap<>();
  private final float[] inverseLengths;

  /** Takes {@link #termsOf} each text. */
  OverlapIndex(int[][] terms) {
    this.terms = terms;
    for (int text = 0; text < terms.length; text++) {
      for (int term : terms[text]) {
        postings.computeIfAbsent(term, unused -> new IntArrayList(1)).add(text);
      }
    }
    inverseLengths = new float[terms.length];
    for (int text = 0; text < terms.length; text++) {
      double squares = Arrays.stream(terms[text]).mapToDouble(t -> weight(postings.get(t))).sum();
      inverseLengths[text] = (float) (1 / Math.sqrt(squares));
    }
  }

  /**
   * The terms and the commonest senses of the content words, or of all words in a passage that has
   * none. Widening each word as a search does would find a little more, at several times the cost.
   */
  static int[] termsOf(List<Passage> passages) {
    IntSet terms = new IntOpenHashSet();
    for (Passage passage : passages) {
      for (int token = 0; token < passage.size(); token++) {
        Word word = passage.word(token);
        if (word.isContent() || passage.content() == 0) {
          terms.add(Word.key(word.termHash()));
          for (int part : word.parts()) {
            terms.add(part);
          }
          if (word.senses().size() > 0) {
            terms.add(word.senses().synset(0));
          }
        }
      }
    }
    return terms.toIntArray();
  }

  private float weight(IntArrayList texts) {
    return (float) Math.log(1 + (double) terms.length / texts.size());
  }

  /** The working memory of one thread. */
  final class Searcher {
    private final float[] overlaps = new float[terms.length];
    private final int[] touched = new int[MOST_POSTINGS + 1];
    private int touchedCount;

    /** Up to {@code most} other texts, in no order. */
    int[] closest(int text, int most) {
      IntArrayList[] rarestFirst = new IntArrayList[terms[text].length];
      Arrays.setAll(rarestFirst, i -> postings.get(terms[text][i]));
      Arrays.sort(rarestFirst, Comparator.comparingInt(IntArrayList::size));
      int left = MOST_POSTINGS;
      for (int i = 0; i < rarestFirst.length && left > 0; i++) {
        IntArrayList texts = rarestFirst[i];
        int count = Math.min(left, texts.size());
        // Of a list that is too long, each text reads the part around itself.
        int own =
            count == texts.size()
                ? 0
                : Arrays.binarySearch(texts.elements(), 0, texts.size(), text);
        int from = Math.max(0, Math.min(own - count / 2, texts.size() - count));
        add(texts.elements(), from, from + count, weight(texts));
        left -= count;
      }
      return takeBest(text, most);
    }

    private void add(int[] texts, int from, int to, float weight) {
      int count = touchedCount;
      for (int i = from; i < to; i++) {
        touched[count] = texts[i];
        count += overlaps[texts[i]] == 0 ? 1 : 0;
        overlaps[texts[i]] += weight;
      }
      touchedCount = count;
    }

    private int[] takeBest(int text, int most) {
      LongHeap best = new LongHeap(most);
      overlaps[text] = 0;
      float least = Float.MIN_VALUE;
      for (int i = 0; i < touchedCount; i++) {
        int other = touched[i];
        float share = overlaps[other] * inverseLengths[other];
        overlaps[other] = 0;
        if (share >= least) {
          // The bits of floats that are not negative sort as the floats do.
          best.insertWithOverflow((long) Float.floatToRawIntBits(share) << Integer.SIZE | other);
          if (best.size() == most) {
            least = Float.intBitsToFloat((int) (best.top() >> Integer.SIZE));
          }
        }
      }
      touchedCount = 0;
      int[] found = new int[best.size()];
      Arrays.setAll(found, i -> (int) best.get(i + 1));
      return found;
    }
  }
}
