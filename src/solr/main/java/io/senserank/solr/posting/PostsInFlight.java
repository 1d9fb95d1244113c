package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.FIRST_POSTED;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteBuffersDirectory;

/** The posts that one core has received, for as long as a search may miss them in the indexes. */
final class PostsInFlight {
  /** Posts that have reached another core are kept for the searches under way, up to this size. */
  private static final long MOST_SIZE = 5_000_000;

  // The room that they take besides their text, in characters.
  private static final int SIZE_OF_BATCH = 10_000;
  private static final int SIZE_OF_POST = 500;

  /** Posts announced together, and a segment of them in their order, built when first needed. */
  record Batch(List<PostInFlight> posts, Supplier<LeafReader> segment, long size) {
    boolean isNeededAt(long time) {
      return posts.stream().anyMatch(post -> post.isNeededAt(time));
    }
  }

  private final List<Batch> batches = new ArrayList<>();

  /** Gives each post its time, which is also the age of one that has none. */
  synchronized List<PostInFlight> announce(
      List<PostDocument> posts, long characters, PostFields fields) {
    forgetOldest();
    List<PostInFlight> announced = new ArrayList<>();
    for (PostDocument post : posts) {
      long time = PostClock.next();
      boolean hasAge = post.value(FIRST_POSTED) != null;
      announced.add(new PostInFlight(hasAge ? post : post.with(FIRST_POSTED, time), time));
    }
    Supplier<LeafReader> segment = Suppliers.memoize(() -> index(posts, fields));
    batches.add(
        new Batch(
            announced, segment, characters + SIZE_OF_BATCH + (long) SIZE_OF_POST * posts.size()));
    return announced;
  }

  /** The batches, earliest first. Whatever is announced after this call is later than the time. */
  synchronized List<Batch> upTo(long time) {
    PostClock.advanceTo(time);
    return List.copyOf(batches);
  }

  private void forgetOldest() {
    long now = PostClock.next();
    long size = 0;
    for (int i = batches.size() - 1; i >= 0; i--) {
      Batch batch = batches.get(i);
      if (batch.isNeededAt(size < MOST_SIZE ? 0 : now)) {
        size += batch.size;
      } else {
        batches.remove(i);
      }
    }
  }

  private static LeafReader index(List<PostDocument> posts, PostFields fields) {
    IndexWriterConfig config =
        new IndexWriterConfig(fields.schema.getIndexAnalyzer())
            .setSimilarity(fields.schema.getSimilarity())
            .setMaxBufferedDocs(Integer.MAX_VALUE)
            .setRAMBufferSizeMB(IndexWriterConfig.DISABLE_AUTO_FLUSH)
            .setUseCompoundFile(false)
            .setCommitOnClose(false);
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      for (PostDocument post : posts) {
        int number = writer.getDocStats().maxDoc;
        try {
          writer.addDocument(fields.toIndex(post));
        } catch (RuntimeException rejected) {
          // Solr will reject it too. An empty document keeps the numbers of those after it.
          if (writer.getDocStats().maxDoc == number) {
            writer.addDocument(List.of());
          }
        }
      }
      // Lucene drops a segment in which every document failed.
      writer.addDocument(List.of());
      return DirectoryReader.open(writer).leaves().get(0).reader();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
