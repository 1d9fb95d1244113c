package io.senserank.search.candidates;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.PostReader;
import io.senserank.similarity.post.PostProfile;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.util.BytesRef;

/**
 * Looks up an index's words, and works out its posts' profiles, before queries need them. A word
 * that is not cached costs as much as dozens of candidates, and queries alone fill the caches only
 * after many thousands.
 */
public final class CacheWarmer {
  /** Of a larger index, it reads an even sample of this size. */
  public static final int MOST_DOCUMENTS = 50_000;

  private static final int MOST_TITLE_BYTES = 4 << 20;

  /** About what the smallest caches hold. */
  private static final int MOST_WORDS = 24_000;

  /** How many different words of titles were looked up, and how many posts were read. */
  public record Warmed(int words, int posts) {}

  private final LongSet words = new LongOpenHashSet();
  private int posts;
  private long titleBytes;
  private long profileBytes;

  private CacheWarmer() {}

  /** Takes seconds. It ends when the caches are full, or {@code stop} says so. */
  public static Warmed warm(IndexReader index, List<FieldQuery> fields, BooleanSupplier stop)
      throws IOException {
    CacheWarmer warmer = new CacheWarmer();
    List<PostReader> readers = fields.stream().map(field -> new PostReader(index, field)).toList();
    int step = Math.max(1, index.maxDoc() / MOST_DOCUMENTS);
    for (int doc = 0;
        doc < index.maxDoc() && warmer.hasRoom() && !stop.getAsBoolean();
        doc += step) {
      for (int field = 0; field < fields.size(); field++) {
        for (StoredPost post : readers.get(field).read(doc)) {
          warmer.add(post, fields.get(field).comparison().ofText());
        }
      }
    }
    return new Warmed(warmer.words.size(), warmer.posts);
  }

  private boolean hasRoom() {
    return profileBytes < PostProfile.cacheBytes();
  }

  private void add(StoredPost post, Vocabulary vocabulary) {
    posts++;
    profileBytes += PostProfile.of(post, vocabulary).bytes();
    if (titleBytes < MOST_TITLE_BYTES && words.size() < MOST_WORDS) {
      lookUp(post.opening().title(), vocabulary);
    }
  }

  /** Only a title's words are searched for by their synonyms. */
  private void lookUp(BytesRef title, Vocabulary vocabulary) {
    titleBytes += title.length;
    Widener widener = Widener.of(vocabulary, vocabulary);
    Passage passage = new Passage(vocabulary);
    for (int at = title.offset; at < title.offset + title.length; ) {
      at = passage.read(title.bytes, at);
      for (int unit = 0; unit < passage.units(); unit++) {
        Word word = passage.word(unit);
        if (word.isContent() && words.add(word.identity())) {
          widener.alternatives(word);
        }
      }
    }
  }
}
