package io.senserank.dedupe;

import io.senserank.search.index.SenseFields;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NoLockFactory;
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

  /**
   * Reading a term's postings copies a handle for each block of their file, so blocks are large.
   */
  private static final int LEAST_BLOCK_BITS = 20;

  /** A search reads no positions. */
  private static final FieldType TERMS = new FieldType(TextField.TYPE_NOT_STORED);

  static {
    TERMS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    TERMS.freeze();
  }

  private PostIndex() {}

  /**
   * Each core indexes a range. The ranges become one segment, since a search pays for each term in
   * each segment. The reader holds nothing but heap, and need not be closed.
   */
  public static IndexSearcher of(int size, IntFunction<Document> documents, Vocabulary vocabulary) {
    int parts =
        Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), size / FEWEST_PER_CORE));
    List<LeafReaderContext> segments =
        IntStream.range(0, parts)
            .parallel()
            .mapToObj(
                part ->
                    index(
                        (int) ((long) size * part / parts),
                        (int) ((long) size * (part + 1) / parts),
                        documents,
                        vocabulary))
            .flatMap(range -> range.leaves().stream())
            .toList();
    try {
      IndexSearcher searcher =
          new IndexSearcher(segments.size() == 1 ? segments.get(0).reader() : merge(segments));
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
    // Unmerged, the segments are in the order of their documents.
    IndexWriterConfig config =
        new IndexWriterConfig(new TermAnalyzer(vocabulary, true))
            .setMergePolicy(NoMergePolicy.INSTANCE)
            .setUseCompoundFile(false)
            .setRAMBufferSizeMB(BUFFER_MEGABYTES);
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      for (int post = from; post < to; post++) {
        writer.addDocument(documents.apply(post));
      }

      return DirectoryReader.open(writer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static IndexReader merge(List<LeafReaderContext> segments) throws IOException {
    Directory directory =
        new ByteBuffersDirectory(
            NoLockFactory.INSTANCE,
            () ->
                new ByteBuffersDataOutput(
                    LEAST_BLOCK_BITS,
                    ByteBuffersDataOutput.DEFAULT_MAX_BITS_PER_BLOCK,
                    ByteBuffersDataOutput.ALLOCATE_BB_ON_HEAP,
                    ByteBuffersDataOutput.NO_REUSE),
            ByteBuffersDirectory.OUTPUT_AS_MANY_BUFFERS);
    MergePolicy oneSegment = new LogDocMergePolicy();
    oneSegment.setNoCFSRatio(0);
    IndexWriterConfig config =
        new IndexWriterConfig()
            .setMergePolicy(oneSegment)
            .setMergeScheduler(new SerialMergeScheduler());
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      writer.addIndexes(
          segments.stream()
              .map(segment -> (CodecReader) segment.reader())
              .toArray(CodecReader[]::new));
      return DirectoryReader.open(writer);
    }
  }
}
