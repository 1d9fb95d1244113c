package io.senserank.similarity.post;

import io.senserank.text.language.Kind;
import io.senserank.text.token.Token;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.Arrays;
import java.util.Set;

/** The passages of a post that could be boilerplate, sorted by their hashes. Immutable. */
final class Passages {
  private static final Set<String> OPEN_QUESTIONS =
      Set.of("be", "do", "have", "can", "will", "would", "may", "should");

  private final long[] hashes;
  private final float[] weights;
  private final float totalWeight;
  private final long first;

  Passages(PostReading reading) {
    PostTokens tokens = reading.tokens();
    Long2DoubleOpenHashMap found = new Long2DoubleOpenHashMap(4);
    float total = 0;
    long opening = 0;
    for (int token = 0; token < tokens.size(); token++) {
      float weight = reading.weight(token);
      total += weight;
      if (weight > 0 && reading.isRemovable(token)) {
        opening = found.isEmpty() ? tokens.passage(token) : opening;
        found.addTo(tokens.passage(token), weight);
      }
    }
    totalWeight = total;
    first = opening;
    hashes = found.keySet().toLongArray();
    Arrays.sort(hashes);
    weights = new float[hashes.length];
    for (int i = 0; i < hashes.length; i++) {
      weights[i] = (float) found.get(hashes[i]);
    }
  }

  int size() {
    return hashes.length;
  }

  long hash(int passage) {
    return hashes[passage];
  }

  /** The hash of the one that comes first in the text. */
  long first() {
    return first;
  }

  /** The weight of all tokens of the post, where a word of prose has 1. */
  float totalWeight() {
    return totalWeight;
  }

  /** The weight of the tokens in these passages. */
  float weightOf(LongSet chosen) {
    float weight = 0;
    for (int i = 0; i < hashes.length; i++) {
      weight += chosen.contains(hashes[i]) ? weights[i] : 0;
    }
    return weight;
  }

  /** The passages that both posts have. */
  LongSet sharedWith(Passages other) {
    LongSet shared = LongSets.EMPTY_SET;
    for (int i = 0, j = 0; i < hashes.length && j < other.hashes.length; ) {
      long mine = hashes[i];
      long theirs = other.hashes[j];
      if (mine == theirs) {
        shared = shared.isEmpty() ? new LongOpenHashSet() : shared;
        shared.add(mine);
      }
      i += mine <= theirs ? 1 : 0;
      j += theirs <= mine ? 1 : 0;
    }
    return shared;
  }

  /** Whether these passages lie within one sentence, which asks something. */
  static boolean areOneQuestion(LongSet chosen, PostTokens tokens) {
    int sentences = 0;
    boolean asks = false;
    boolean counted = false;
    for (int token = 0; token < tokens.size(); token++) {
      Token.Gap gap = tokens.token(token).gap();
      counted &= !gap.endsSentence();
      Word word = tokens.word(token);
      if (word != null && chosen.contains(tokens.passage(token))) {
        sentences += counted ? 0 : 1;
        counted = true;
        asks |=
            gap != Token.Gap.SPACE
                && (word.kind() == Kind.QUESTION || OPEN_QUESTIONS.contains(word.lemma()));
      }
    }
    return sentences == 1 && asks;
  }
}
