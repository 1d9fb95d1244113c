package io.senserank.solr.field;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.senserank.search.index.Limits;
import io.senserank.search.index.TextSource;
import io.senserank.text.token.StoredText;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.core.CoreContainer;

/**
 * Reads an ordinary stored field. Decompressing and tokenising a text costs several times as much
 * as scoring it, so the most used are kept. A segment never changes, so none goes stale.
 */
final class StoredFieldSource implements TextSource {

  private static final int HEAP_SHARE = 32;
  private static final long MOST_BYTES = 256 << 20;
  private static final int BYTES_OF_ENTRY = 130;
  private static final int BYTES_OF_VALUE = 45;

  private record Key(IndexReader.CacheKey segment, String field, int doc) {}

  private final Cache<Key, List<BytesRef>> known =
      Caffeine.newBuilder()
          .maximumWeight(Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / HEAP_SHARE))
          .weigher((Key key, List<BytesRef> values) -> bytes(values))
          .executor(Runnable::run)
          .build();

  private StoredFieldSource() {}

  /** The node's, so that one bound holds for any number of cores. */
  static TextSource of(CoreContainer node) {
    // Each version of a package has a class of its own.
    String key = StoredFieldSource.class.getName() + StoredFieldSource.class.hashCode();
    return node.getObjectCache()
        .computeIfAbsent(key, StoredFieldSource.class, any -> new StoredFieldSource());
  }

  @Override
  public Reader open(LeafReader segment, String field) throws IOException {
    StoredFields stored = segment.storedFields();
    IndexReader.CacheHelper identity = segment.getCoreCacheHelper();
    return doc -> {
      if (identity == null) {
        return read(stored, field, doc);
      }
      Key key = new Key(identity.getKey(), field, doc);
      List<BytesRef> values = known.getIfPresent(key);
      if (values == null) {
        values = read(stored, field, doc);
        known.put(key, values);
      }
      return values;
    };
  }

  private static List<BytesRef> read(StoredFields stored, String field, int doc)
      throws IOException {
    return Arrays.stream(stored.document(doc, Set.of(field)).getValues(field))
        .map(text -> StoredText.of(Limits.checkField(field, text)))
        .toList();
  }

  private static int bytes(List<BytesRef> values) {
    return BYTES_OF_ENTRY
        + values.stream().mapToInt(value -> BYTES_OF_VALUE + value.bytes.length).sum();
  }
}
