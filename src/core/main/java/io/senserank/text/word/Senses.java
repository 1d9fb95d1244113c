package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Sense;
import io.senserank.lexicon.Synset;
import io.senserank.text.language.Spelling;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A word's likeliest senses, over all its lemmas, and their surroundings in the network. */
public final class Senses {
  private static final int MOST = 12;
  private static final int MOST_WITH_PARENTS = 2;

  static final Senses NONE =
      new Senses(IntArrays.EMPTY_ARRAY, new float[0], IntArrays.EMPTY_ARRAY, IntArrays.EMPTY_ARRAY);

  private final int[] synsets;
  private final float[] likelihoods;
  private final int[] neighbours;
  private final long neighbourSignature;
  private final int[] parents;

  private Senses(int[] synsets, float[] likelihoods, int[] neighbours, int[] parents) {
    this.synsets = synsets;
    this.likelihoods = likelihoods;
    this.neighbours = neighbours;
    this.neighbourSignature = Spelling.signature(neighbours);
    this.parents = parents;
  }

  /** The first sense of the first entry leads; the others follow by how common they are. */
  static Senses of(List<Entry> entries, Lexicon lexicon) {
    List<Sense> all = entries.stream().flatMap(entry -> entry.senses().stream()).toList();
    if (all.isEmpty()) {
      return NONE;
    }
    int topCount = all.stream().mapToInt(Sense::count).max().orElseThrow();
    IntArrayList synsets = new IntArrayList();
    float[] likelihoods = new float[MOST];
    Comparator<Sense> order = Comparator.comparingInt(s -> -count(s, all.get(0), topCount));
    for (Sense sense : all.stream().sorted(order).toList()) {
      if (synsets.size() < MOST && !synsets.contains(sense.synset())) {
        likelihoods[synsets.size()] =
            likelihood(count(sense, all.get(0), topCount), topCount, synsets.size());
        synsets.add(sense.synset());
      }
    }
    List<Synset> leading =
        synsets.intStream().limit(MOST_WITH_PARENTS).mapToObj(lexicon::synset).toList();
    return new Senses(
        synsets.toIntArray(),
        Arrays.copyOf(likelihoods, synsets.size()),
        leading.get(0).neighbours(),
        leading.stream()
            .flatMapToInt(s -> Arrays.stream(s.hypernyms()))
            .sorted()
            .distinct()
            .toArray());
  }

  /** How likely it is that a lemma means the synset, beside its commonest sense; 0 if it cannot. */
  public static float likelihood(Entry entry, int synset) {
    List<Sense> all = entry.senses();
    int topCount = all.stream().mapToInt(Sense::count).max().orElse(0);
    for (int rank = 0; rank < Math.min(MOST, all.size()); rank++) {
      if (all.get(rank).synset() == synset) {
        return likelihood(count(all.get(rank), all.get(0), topCount), topCount, rank);
      }
    }
    return 0;
  }

  private static float likelihood(int count, int topCount, int rank) {
    return (count + 1f) / (topCount + 1f) / (1 + 0.2f * rank);
  }

  /** A sense that a user added has no count, and is as likely as any. */
  private static int count(Sense sense, Sense first, int topCount) {
    return sense.equals(first) || sense.partOfSpeech() == Sense.ANY ? topCount : sense.count();
  }

  /** How many senses are kept. */
  public int size() {
    return synsets.length;
  }

  /** The synset of the sense with this rank. */
  public int synset(int rank) {
    return synsets[rank];
  }

  /** How likely the sense is beside the commonest, which has 1. */
  public float likelihood(int rank) {
    return likelihoods[rank];
  }

  /** The product of the two likelihoods of the likeliest sense that they share; 0 if none. */
  public float shared(Senses other) {
    float best = 0;
    for (int i = 0; i < synsets.length; i++) {
      for (int j = 0; j < other.synsets.length; j++) {
        if (synsets[i] == other.synsets[j]) {
          best = Math.max(best, likelihoods[i] * other.likelihoods[j]);
        }
      }
    }
    return best;
  }

  /** The neighbours of the commonest sense, in rising order. Do not change the array. */
  public int[] neighbours() {
    return neighbours;
  }

  /** Where two signatures share no bit, their neighbours share no synset. */
  public long neighbourSignature() {
    return neighbourSignature;
  }

  /** What the commonest senses are kinds of, in rising order. Do not change the array. */
  public int[] parents() {
    return parents;
  }
}
