package io.senserank.similarity.post;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.List;

/**
 * Finds the passages of a query that its candidates share although they are otherwise different
 * posts. The candidates are a fair sample, since whatever has the query's form also has its words.
 */
final class Boilerplate {
  private static final int FEWEST_DIFFERENT = 2;

  /** Where nothing else would be left of the query, it takes more to call it an unfilled form. */
  private static final int FEWEST_FOR_ALL = 3;

  /** A post is different if it has this many words of its own. */
  private static final float OWN_WORDS = 3;

  /** Unless its title has this share of the query's. */
  private static final float SAME_TITLE = 0.6f;

  private Boilerplate() {}

  static LongSet of(PostQuery query, List<PostProfile> candidates) {
    Passages passages = query.profile.passages;
    if (passages.size() < 2 && query.isQuestion()) {
      return LongSets.EMPTY_SET;
    }
    Long2IntOpenHashMap different = new Long2IntOpenHashMap();
    Long2IntOpenHashMap alike = new Long2IntOpenHashMap();
    LongSet seen = new LongOpenHashSet();
    for (PostProfile text : candidates) {
      LongSet shared = passages.sharedWith(text.passages);
      if (shared.isEmpty()) {
        continue;
      }
      boolean differs = differs(query, text, shared);
      // Copies of one different post count once.
      if (!differs || seen.add(text.copyHash)) {
        shared.forEach(passage -> (differs ? different : alike).addTo(passage, 1));
      }
    }
    LongSet found = chosen(different, alike, FEWEST_DIFFERENT);
    if (passages.weightOf(found) >= passages.totalWeight() - OWN_WORDS / 2) {
      found = chosen(different, alike, FEWEST_FOR_ALL);
    }
    // An opening that stands alone is the question itself, asked again with other details.
    if (found.size() == 1 && found.contains(passages.first())) {
      return LongSets.EMPTY_SET;
    }
    return query.isQuestion() && Passages.areOneQuestion(found, query.reading.tokens())
        ? LongSets.EMPTY_SET
        : found;
  }

  private static boolean differs(PostQuery query, PostProfile text, LongSet shared) {
    boolean sameTitle =
        Pairing.of(query.profile.shape, text.shape) == Pairing.POSTS
            && query.reading.hasSpecificTitle()
            && query.terms.shareInTitle(text.terms) >= SAME_TITLE;
    return !sameTitle
        && text.copyHash != query.profile.copyHash
        && text.passages.totalWeight() - text.passages.weightOf(shared) >= OWN_WORDS;
  }

  /** A post that was copied many times stays a post, though a few copies were added to. */
  private static LongSet chosen(
      Long2IntOpenHashMap different, Long2IntOpenHashMap alike, int fewest) {
    LongSet chosen = new LongOpenHashSet();
    for (long passage : different.keySet().toLongArray()) {
      if (different.get(passage) >= Math.max(fewest, alike.get(passage) / 2)) {
        chosen.add(passage);
      }
    }
    return chosen;
  }
}
