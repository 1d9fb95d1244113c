package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import io.senserank.solr.posting.PostsInFlight.Batch;
import io.senserank.solr.posting.Search.Hit;
import io.senserank.solr.posting.Search.TimedPost;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.util.RefCounted;
import org.jspecify.annotations.Nullable;

/**
 * A core's index and its posts in flight, as one index. Each post of a search sees it as it will be
 * just before that post is stored. Thread-safe.
 */
final class CoreView implements AutoCloseable {
  private final RefCounted<SolrIndexSearcher> index;
  private final int indexedDocs;
  private final List<String> markNames;
  private final List<LeafReader> segments = new ArrayList<>();

  /** The documents that follow those of the index; null for one that this search does not need. */
  private final List<@Nullable PostInFlight> inFlight = new ArrayList<>();

  /** For each of those, the times between which it is seen. */
  private final long[] from;

  private final long[] until;

  /** The time at which a later version replaces a document of the index. */
  private final NavigableMap<Integer, Long> replacedAt = new TreeMap<>();

  CoreView(List<Batch> batches, Supplier<RefCounted<SolrIndexSearcher>> opener, Search search)
      throws IOException {
    // Memory is read first: a post that is written meanwhile is then seen twice, not missed.
    for (Batch batch : batches) {
      if (batch.posts().stream().anyMatch(search::needs)) {
        batch.posts().forEach(post -> inFlight.add(search.needs(post) ? post : null));
        inFlight.add(null); // The segment ends with an empty document.
        segments.add(batch.segment().get());
      }
    }
    from = inFlight.stream().mapToLong(post -> post == null ? Long.MAX_VALUE : post.time).toArray();
    until = new long[from.length];
    Arrays.fill(until, Long.MAX_VALUE);
    index = opener.get();
    try {
      segments.addAll(
          0, index.get().getRawReader().leaves().stream().map(LeafReaderContext::reader).toList());
      indexedDocs = index.get().maxDoc();
      markNames = MarkFields.namesIn(index.get().getSchema());
      markNames.remove(NOT_DUPLICATE_OF);
      Map<String, Integer> latest = new HashMap<>();
      for (int i = 0; i < from.length; i++) {
        PostInFlight post = inFlight.get(i);
        if (post != null) {
          replace(post.post().id(), post.time, latest.put(post.post().id(), i));
        }
      }
      for (TimedPost post : search.posts()) {
        replace(post.post().id(), post.time(), latest.get(post.post().id()));
      }
    } catch (IOException | RuntimeException e) {
      index.decref();
      throw e;
    }
  }

  boolean hasPostsInFlight() {
    return !inFlight.isEmpty();
  }

  boolean isInFlight(int doc) {
    return doc >= indexedDocs;
  }

  /** The document of the core's index with this id, or -1. */
  int indexed(String id) throws IOException {
    IndexSchema schema = index.get().getSchema();
    Term term = new Term(schema.getUniqueKeyField().getName(), schema.indexableUniqueKey(id));
    return index.get().getFirstMatch(term);
  }

  /** What the post with this time sees: neither itself, nor later posts, nor replaced versions. */
  IndexSearcher at(long time) throws IOException {
    IndexReader[] parts = new IndexReader[segments.size()];
    for (int i = 0, base = 0; i < parts.length; base += parts[i++].maxDoc()) {
      LeafReader segment = segments.get(i);
      int first = base;
      boolean whole =
          !isInFlight(first) && replacedAt.subMap(first, first + segment.maxDoc()).isEmpty();
      parts[i] =
          whole
              ? segment
              : new PartOfSegment(segment, doc -> isVisible(first + doc, time), isInFlight(first));
    }
    // Never closed, since the segments are only borrowed.
    IndexSearcher searcher = new IndexSearcher(new MultiReader(parts));
    searcher.setQueryCache(null);
    return searcher;
  }

  Hit hit(int doc, float score) {
    PostInFlight post = isInFlight(doc) ? inFlight.get(doc - indexedDocs) : null;
    if (post == null) {
      return new Hit(PostDocument.of(index.get(), doc, markNames), score, false);
    }
    Map<String, List<String>> marks = new HashMap<>(post.post().fields());
    marks.keySet().retainAll(markNames);
    return new Hit(new PostDocument(post.post().id(), marks), score, !post.isPassedOn());
  }

  @Override
  public void close() {
    index.decref();
  }

  private boolean isVisible(int doc, long time) {
    return isInFlight(doc)
        ? from[doc - indexedDocs] < time && time < until[doc - indexedDocs]
        : time < replacedAt.getOrDefault(doc, Long.MAX_VALUE);
  }

  /** Hides, from this time on, the version in the index and an earlier one in flight. */
  private void replace(String id, long time, @Nullable Integer inMemory) throws IOException {
    if (inMemory != null && from[inMemory] < time) {
      until[inMemory] = Math.min(until[inMemory], time);
    }
    int doc = indexed(id);
    if (doc >= 0) {
      replacedAt.merge(doc, time, Math::min);
    }
  }
}
