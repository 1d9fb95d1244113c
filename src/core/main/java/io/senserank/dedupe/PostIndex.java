package io.senserank.dedupe;

import io.senserank.search.index.SenseFields;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jspecify.annotations.Nullable;

/** A list of posts as a Lucene index in memory, in which a post's place is its document number. */
public final class PostIndex {
  /** The field of the titles. */
  public static final String TITLE = "title";

  /** The field of the bodies. */
  public static final String BODY = "body";

  static final String SCOPE = "scope";

  private static final int BUFFER_MEGABYTES = 64;
  private static final int FEWEST_PER_CORE = 2000;

  /** A search reads no positions. */
  private static final FieldType TERMS = new FieldType(TextField.TYPE_NOT_STORED);

  static {
    TERMS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    TERMS.freeze();
  }

  private PostIndex() {}

  /** Each core indexes a range. The reader holds nothing but heap, and need not be closed. */
  public static IndexSearcher of(int size, IntFunction<Document> documents, Vocabulary vocabulary) {
    int parts =
        Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), size / FEWEST_PER_CORE));
    IndexReader[] ranges =
        IntStream.range(0, parts)
            .parallel()
            .mapToObj(
                part ->
                    index(
                        (int) ((long) size * part / parts),
                        (int) ((long) size * (part + 1) / parts),
                        documents,
                        vocabulary))
            .toArray(IndexReader[]::new);
    try {
      IndexSearcher searcher = new IndexSearcher(new MultiReader(ranges));
      searcher.setQueryCache(null);
      return searcher;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The document for a post. */
  public static Document document(String title, String body, @Nullable String scope) {
    Document document = new Document();
    SenseFields.of(TITLE, title, TERMS, false).forEach(document::add);
    if (!body.isEmpty()) {
      SenseFields.of(BODY, body, TERMS, false).forEach(document::add);
    }
    if (scope != null) {
      document.add(new StringField(SCOPE, scope, Field.Store.NO));
    }
    return document;
  }

  private static IndexReader index(
      int from, int to, IntFunction<Document> documents, Vocabulary vocabulary) {
    Directory directory = new ByteBuffersDirectory();
    // This policy merges only neighbours, and so keeps the order.
    IndexWriterConfig config =
        new IndexWriterConfig(new TermAnalyzer(vocabulary, true))
            .setMergePolicy(new LogByteSizeMergePolicy())
            .setUseCompoundFile(false)
            .setRAMBufferSizeMB(BUFFER_MEGABYTES);
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      for (int post = from; post < to; post++) {
        writer.addDocument(documents.apply(post));
      }
      writer.forceMerge(1);
      return DirectoryReader.open(writer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
