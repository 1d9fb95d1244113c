package io.senserank.search.candidates;

import io.senserank.search.index.TextSource;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.util.BytesRef;

/**
 * Looks up an index's words before queries need them. A word that is not cached costs as much as
 * dozens of candidates, and queries alone fill the caches only after many thousands.
 */
public final class WordCacheWarmer {
  /** Of a larger index, it reads an even sample of this size. */
  public static final int MOST_DOCUMENTS = 50_000;

  private static final int MOST_BYTES = 4 << 20;

  /** About what the smallest caches hold. */
  private static final int MOST_WORDS = 24_000;

  private final Widener widener;
  private final Passage passage;
  private final LongSet seen = new LongOpenHashSet();
  private long bytesRead;

  private WordCacheWarmer(Vocabulary words) {
    widener = Widener.of(words, words);
    passage = new Passage(words);
  }

  /** Looks up the words of these fields, which takes seconds, and returns how many they were. */
  public static int warm(IndexReader reader, List<String> fields, Vocabulary words)
      throws IOException {
    WordCacheWarmer warmer = new WordCacheWarmer(words);
    int step = Math.max(1, reader.maxDoc() / MOST_DOCUMENTS);
    for (LeafReaderContext segment : reader.leaves()) {
      List<TextSource.Reader> texts = new ArrayList<>();
      for (String field : fields) {
        texts.add(TextSource.DOC_VALUES.open(segment.reader(), field));
      }
      for (int doc = 0; doc < segment.reader().maxDoc() && warmer.hasRoom(); doc += step) {
        for (TextSource.Reader field : texts) {
          field.values(doc).forEach(warmer::lookUp);
        }
      }
    }
    return warmer.seen.size();
  }

  private boolean hasRoom() {
    return bytesRead < MOST_BYTES && seen.size() < MOST_WORDS;
  }

  private void lookUp(BytesRef text) {
    for (int at = text.offset; at < text.offset + text.length && hasRoom(); ) {
      int next = passage.read(text.bytes, at);
      bytesRead += next - at;
      at = next;
      for (int unit = 0; unit < passage.units(); unit++) {
        Word word = passage.word(unit);
        if (word.isContent() && seen.add(word.identity())) {
          widener.alternatives(word);
        }
      }
    }
  }
}
