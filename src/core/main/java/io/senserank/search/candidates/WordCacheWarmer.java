package io.senserank.search.candidates;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * Looks up an index's words in the background, before queries need them. A word that is not cached
 * costs as much as dozens of candidates, and queries alone fill the caches only after many
 * thousands.
 */
public final class WordCacheWarmer {
  private static final int FEWEST_DOCUMENTS = 1000;
  private static final int MOST_DOCUMENTS = 50_000;
  private static final int MOST_BYTES = 4 << 20;

  /** About what the smallest caches hold. */
  private static final int MOST_WORDS = 24_000;

  private record Key(String language) {}

  private WordCacheWarmer() {}

  /** Runs each task on a thread of its own, which lives for a few seconds. */
  public static final Executor IN_BACKGROUND =
      task -> {
        Thread thread = new Thread(task, "senserank-primer");
        thread.setDaemon(true);
        thread.start();
      };

  /**
   * Primes once for each lexicon and language, and again only when an index has twice the
   * documents, up to a limit. The texts are copied first, so the reader may close.
   */
  public static void offer(IndexReader reader, FieldQuery field, Executor background)
      throws IOException {
    Vocabulary words = field.comparison().ofText();
    AtomicInteger primed =
        words
            .lexicon()
            .companion(new Key(words.language()), AtomicInteger.class, l -> new AtomicInteger());
    int before = primed.get();
    int documents = Math.min(reader.maxDoc(), MOST_DOCUMENTS);
    if (field.source() == TextSource.DOC_VALUES
        && documents >= Math.max(FEWEST_DOCUMENTS, 2 * before)
        && primed.compareAndSet(before, documents)) {
      BytesRef texts = sample(reader, field);
      background.execute(() -> prime(texts, words));
    }
  }

  private static BytesRef sample(IndexReader reader, FieldQuery field) throws IOException {
    BytesRefBuilder texts = new BytesRefBuilder();
    int step = Math.max(1, reader.maxDoc() / MOST_DOCUMENTS);
    for (LeafReaderContext segment : reader.leaves()) {
      TextSource.Reader values = field.source().open(segment.reader(), field.field());
      for (int doc = 0;
          doc < segment.reader().maxDoc() && texts.length() < MOST_BYTES;
          doc += step) {
        values.values(doc).forEach(texts::append);
      }
    }
    return texts.get();
  }

  private static void prime(BytesRef texts, Vocabulary words) {
    Widener widener = Widener.of(words, words);
    Passage passage = new Passage(words);
    LongSet seen = new LongOpenHashSet();
    for (int at = 0; at < texts.length && seen.size() < MOST_WORDS; ) {
      at = passage.read(texts.bytes, at);
      for (int unit = 0; unit < passage.units(); unit++) {
        Word word = passage.word(unit);
        if (word.isContent() && seen.add(word.identity())) {
          widener.alternatives(word);
        }
      }
    }
  }
}
