package io.senserank.similarity.post;

import io.senserank.cache.BoundedCache;
import io.senserank.cache.Caches;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import org.apache.lucene.util.BytesRef;

/** All that is compared of one post. It depends on the lexicon and on no collection. Immutable. */
public final class PostProfile {
  /** About the size of a one-line question's profile. */
  private static final int FEWEST_BYTES = 600;

  private static final int HEAP_SHARE = 8;
  private static final long MOST_BYTES = 2L << 30;

  /** Keyed by content, so that a profile outlives commits and merges, and never goes stale. */
  private static final Caches.Kind<PostProfile> KNOWN =
      new Caches.Kind<>(
          "profiles", () -> new BoundedCache<>(cacheBytes(), FEWEST_BYTES, PostProfile::bytes));

  final PostShape shape;
  final long copyHash;
  final boolean unfilled;

  /** Whether it is more than a question, and yet has no title in a field of its own. */
  final boolean isLongText;

  final BytesRef lead;
  final boolean leadInBody;
  final TermVector terms;
  final SummedVector vector;
  final Passages passages;

  /** The sorted term keys of its {@link PartKind#TAG}s. */
  final int[] tags;

  PostProfile(PostReading reading, Vocabulary vocabulary) {
    PostTokens tokens = reading.tokens();
    int dimensions = vocabulary.lexicon().vectors().dimensions();
    shape = reading.shape();
    copyHash = tokens.copyHash();
    unfilled = reading.isUnfilled();
    isLongText = shape != PostShape.QUESTION && !reading.hasOwnTitle();
    lead = reading.lead();
    leadInBody = reading.leadInBody();
    terms = new TermVector(reading);
    float[] title = SummedVector.sum(reading, true, dimensions);
    float[] body = SummedVector.sum(reading, false, dimensions);
    vector = SummedVector.ofBoth(title, reading.titleShare(), body);
    passages = new Passages(reading);
    IntSet tagged = new IntArraySet();
    for (int token = 0; token < tokens.size() && tagged.size() < StoredText.MOST_TOKENS; token++) {
      Word word = tokens.word(token);
      if (word != null && tokens.part(token) == PartKind.TAG) {
        tagged.add(Word.key(word.termHash()));
      }
    }
    tags = tagged.isEmpty() ? IntArrays.EMPTY_ARRAY : tagged.intStream().sorted().toArray();
  }

  /** The profile of a document, which is worked out once for as long as the cache keeps it. */
  public static PostProfile of(StoredPost post, Vocabulary vocabulary) {
    long key =
        BoundedCache.mix(BoundedCache.mix(vocabulary.cacheScope(), post.title()), post.body());
    BoundedCache<PostProfile> cache = vocabulary.lexicon().caches().of(KNOWN);
    PostProfile known = cache.get(key);
    return known == null ? cache.put(key, without(LongSets.EMPTY_SET, post, vocabulary)) : known;
  }

  static PostProfile without(LongSet passages, StoredPost post, Vocabulary vocabulary) {
    return new PostProfile(new PostReading(new PostTokens(post, vocabulary), passages), vocabulary);
  }

  /** How many bytes of profiles the cache holds. */
  public static long cacheBytes() {
    return Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / HEAP_SHARE);
  }

  /** About how much heap it takes. */
  public int bytes() {

    return FEWEST_BYTES + lead.length + Long.BYTES * terms.size() + 12 * passages.size();
  }

  /** The same for posts that differ only in letter case, punctuation and decoration. */
  public long copyHash() {
    return copyHash;
  }
}
