package io.senserank.solr.posting;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.measure.Comparison;
import io.senserank.solr.posting.Post.Hit;
import io.senserank.solr.posting.Posts.Criteria;
import io.senserank.text.token.StoredPost;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.util.RefCounted;
import org.jspecify.annotations.Nullable;

/**
 * The posts of one core: those that its real-time searcher sees, and in memory those added since.
 * Thread-safe.
 *
 * <p>Reopening the searcher writes a segment, which is too slow to do for each post. The index
 * writer numbers its operations, so it is known when the remembered posts account for all that has
 * happened. Only when they do not (a deletion, a bulk load, another chain), or are too many, is the
 * searcher reopened.
 */
public final class CorePosts implements Posts {
  private static final int MOST_RECENT = 1000;
  private static final long MOST_RECENT_CHARACTERS = 4_000_000;

  /** More than one, since the caller may know a later version of the best. */
  private static final int MOST_HITS = 5;

  /** A moment in the life of an index writer, known by its identity hash. */
  record Position(int writer, long operation) {}

  private final SolrCore core;
  private final String textField;
  private final @Nullable String scopeField;
  private final Arrivals arrivals = new Arrivals();
  private volatile PostFields fields;
  private volatile Map<String, AnalysedPost> recent = new ConcurrentHashMap<>();
  private long recentCharacters;
  private @Nullable Position accountedFor;

  CorePosts(SolrCore core, String textField, @Nullable String scopeField) {
    this.core = core;
    this.textField = textField;
    this.scopeField = scopeField;
    fields = new PostFields(core, textField, scopeField);
  }

  PostFields fields() {
    PostFields known = fields;
    if (known.schema() != core.getLatestSchema()) {
      known = new PostFields(core, textField, scopeField);
      fields = known;
    }
    return known;
  }

  Arrivals arrivals() {
    return arrivals;
  }

  /** Solr's own pool, whose threads act for the user of the request that gave them work. */
  Executor updateThreads() {
    return core.getCoreContainer().getUpdateShardHandler().getUpdateExecutor();
  }

  Position position() throws IOException {
    RefCounted<IndexWriter> writer = core.getSolrCoreState().getIndexWriter(core);
    try {
      return new Position(
          System.identityHashCode(writer.get()), writer.get().getMaxCompletedSequenceNumber());
    } finally {
      writer.decref();
    }
  }

  /**
   * Takes note of a post that this core has written.
   *
   * @param before where the writer was until then
   * @param withChildren whether other documents came with it
   */
  synchronized void remember(Post post, Position before, boolean withChildren) throws IOException {
    Position now = position();
    boolean nothingElse =
        !withChildren
            && before.equals(accountedFor)
            && now.equals(new Position(before.writer, before.operation + 1));
    accountedFor = null;
    recent.put(post.id(), AnalysedPost.of(post, fields().comparison()));
    recentCharacters += post.characters();
    accountedFor = nothingElse ? now : null;
    if (recent.size() > MOST_RECENT || recentCharacters > MOST_RECENT_CHARACTERS) {
      reopen();
    }
  }

  @Override
  public void catchUp() throws IOException {
    // A post that is written but not yet remembered would look like some other change.
    synchronized (arrivals) {
      synchronized (this) {
        if (!position().equals(accountedFor)) {
          reopen();
        }
      }
    }
  }

  private void reopen() throws IOException {
    accountedFor = null;
    Position before = position();
    core.getUpdateHandler().getUpdateLog().openRealtimeSearcher();
    recent = new ConcurrentHashMap<>();
    recentCharacters = 0;
    accountedFor = before;
  }

  @Override
  public Optional<Post> find(String id) throws IOException {
    AnalysedPost remembered = recent.get(id);
    if (remembered != null) {
      return Optional.of(remembered.post());
    }
    RefCounted<SolrIndexSearcher> searcher = core.getRealtimeSearcher();
    try {
      IndexSchema schema = core.getLatestSchema();
      SchemaField key = schema.getUniqueKeyField();
      int doc =
          searcher.get().getFirstMatch(new Term(key.getName(), schema.indexableUniqueKey(id)));
      return doc < 0 ? Optional.empty() : Optional.of(fields().read(searcher.get(), doc));
    } finally {
      searcher.decref();
    }
  }

  @Override
  public List<Hit> originalsOf(AnalysedPost whole, Criteria criteria) throws IOException {
    // Memory first: a reopening in between then shows a post twice, rather than not at all.
    Map<String, AnalysedPost> memory = recent;
    PostFields fields = fields();
    Comparison comparison = fields.comparison();
    AnalysedPost opening = whole.opening(comparison);
    Post post = opening.post();
    List<Hit> hits = new ArrayList<>(opening.originalsAmong(memory.values(), criteria, comparison));
    RefCounted<SolrIndexSearcher> searcher = core.getRealtimeSearcher();
    try {
      for (BytesRef text : opening.stored()) {
        List<FieldQuery> query =
            List.of(
                new FieldQuery(
                    textField, 1, TextSource.DOC_VALUES, null, comparison, StoredPost.of(text)));
        SenseSearch search = new SenseSearch(query, criteria.depth(), criteria.minScore());
        int enough = hits.size() + MOST_HITS;
        for (ScoreDoc hit : search.run(searcher.get(), fields.scopeOf(post), () -> {})) {
          Post other = fields.read(searcher.get(), hit.doc);
          if (post.mayPointTo(other) && !memory.containsKey(other.id())) {
            hits.add(new Hit(other, hit.score));
          }
          if (hits.size() == enough) {
            break;
          }
        }
      }
    } finally {
      searcher.decref();
    }
    return hits.stream().sorted(Hit.BEST_FIRST).limit(MOST_HITS).toList();
  }
}
