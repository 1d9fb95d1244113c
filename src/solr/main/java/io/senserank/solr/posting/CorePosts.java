package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import com.google.common.collect.Iterables;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.FieldQuery.Body;
import io.senserank.search.index.TextSource;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.measure.Comparison;
import io.senserank.solr.SenseField;
import io.senserank.solr.posting.Search.Hit;
import io.senserank.solr.posting.Search.Result;
import io.senserank.solr.posting.Search.TimedPost;
import io.senserank.solr.request.CoreRequests;
import io.senserank.solr.request.Refusal;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.core.SolrCore;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.util.RefCounted;
import org.jspecify.annotations.Nullable;

/** Finds and searches the posts of one core, committed or not. Thread-safe. */
public final class CorePosts {
  private static final int MOST_THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

  /** Enough work to be worth waking a thread for. */
  private static final int POSTS_FOR_A_THREAD = 8;

  /** More than one, since the asking core may know that the best has changed. */
  private static final int MOST_HITS = 3;

  /** Each value of a many-valued field takes a search. */
  private static final int MOST_TITLES = 20;

  final SolrCore core;
  final PostsInFlight inFlight = new PostsInFlight();

  /** Where other cores ask this one. */
  final String path;

  private final CheckSettings settings;

  private CorePosts(SolrCore core, CheckSettings settings, String path) {
    this.core = core;
    this.settings = settings;
    this.path = path;
  }

  /**
   * The core's posts in these fields, which all checks of the same fields share.
   *
   * @throws IllegalArgumentException if the schema cannot serve the check
   */
  public static CorePosts of(SolrCore core, CheckSettings settings) {
    String path =
        "/sense-posts/"
            + settings.field()
            + (settings.bodyField() == null ? "" : "~" + settings.bodyField())
            + (settings.scope() == null ? "" : "/" + settings.scope());
    CorePosts posts = new CorePosts(core, settings, path);
    posts.fields();
    return CoreRequests.handler(core, path, PostsHandler.class, unused -> new PostsHandler(posts))
        .posts;
  }

  PostFields fields() {
    return new PostFields(core.getLatestSchema(), settings);
  }

  /** Refuses a measure that cannot run here, such as one whose add-on is missing. */
  public void checkMeasure(String measure) {
    Refusal.naming("measure", measure, () -> comparison(measure, fields()));
  }

  private Comparison comparison(String measure, PostFields fields) {
    Vocabulary words = ((SenseField) fields.title.getType()).vocabulary(core);
    return Comparison.of(measure, words, words);
  }

  /** The stored versions of those posts that this core has. */
  List<PostDocument> find(Collection<String> ids) throws IOException {
    PostFields fields = fields();
    StoredPosts stored = new StoredPosts(core, fields.names());
    List<PostDocument> found = new ArrayList<>();
    for (String id : ids) {
      PostDocument post = stored.find(fields.schema.indexableUniqueKey(id));
      if (post != null) {
        found.add(post);
      }
    }
    return found;
  }

  /** A result for each post. Another replica's index may be behind, so only a leader's has hits. */
  List<Result> search(Search search, boolean asLeader) throws IOException {
    // Not through the update log: that forgets its documents, which a reloading core then loses.
    Supplier<RefCounted<SolrIndexSearcher>> opener =
        asLeader ? () -> core.openNewSearcher(true, true) : core::getRealtimeSearcher;
    try (CoreView view = new CoreView(inFlight.upTo(search.lastTime()), opener, search)) {
      int count = search.posts().size();
      if (!asLeader && !view.hasPostsInFlight()) {
        return Collections.nCopies(count, Result.NOTHING);
      }
      PostFields fields = fields();
      Result[] results = new Result[count];
      AtomicInteger next = new AtomicInteger();
      inParallel(
          Math.min(MOST_THREADS, count / POSTS_FOR_A_THREAD),
          () -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
              try {
                results[i] = search(search.posts().get(i), search, view, fields, asLeader);
              } catch (IOException | RuntimeException e) {
                results[i] = Result.failed(e);
              }
            }
          });
      return List.of(results);
    }
  }

  private Result search(
      TimedPost timed, Search search, CoreView view, PostFields fields, boolean asLeader)
      throws IOException {
    PostDocument post = timed.post();
    IndexSearcher searcher = view.at(timed.time());
    Query filter = filter(post, searcher, fields);

    FieldQuery empty =
        FieldQuery.of(settings.field(), comparison(search.measure(), fields), "")
            .withBody(
                settings.bodyField() == null
                    ? null
                    : new Body(settings.bodyField(), TextSource.DOC_VALUES));
    BytesRef body = StoredPost.join(fields.bodies(post).stream().map(StoredText::of).toList());
    Set<String> titles = fields.titles(post).isEmpty() ? Set.of("") : fields.titles(post);
    int ownDoc = view.indexed(post.id());
    List<Hit> hits = new ArrayList<>();
    boolean shortened = titles.size() > MOST_TITLES;
    for (String title : Iterables.limit(titles, MOST_TITLES)) {
      StoredPost query = new StoredPost(StoredText.of(title), body);
      shortened |= query.isPartlyRead();
      ScoreDoc[] ranked =
          new SenseSearch(List.of(empty.withQuery(query)), search.depth(), search.minScore())
              .prepare(searcher, ownDoc)
              .run(filter, () -> {})
              .hits();
      hits.addAll(olderThan(post, ranked, view, asLeader));
    }
    return new Result(hits, shortened, null);
  }

  /** The best few that are older than the post, and all that tie with the last of them. */
  private static List<Hit> olderThan(
      PostDocument post, ScoreDoc[] ranked, CoreView view, boolean asLeader) {
    List<Hit> hits = new ArrayList<>();
    for (ScoreDoc found : ranked) {
      if (hits.size() >= MOST_HITS && found.score < hits.get(hits.size() - 1).score()) {
        break;
      }
      if (asLeader || view.isInFlight(found.doc)) {
        Hit hit = view.hit(found.doc, found.score);
        if (!hit.post().id().equals(post.id())
            && PostDocument.OLDEST_FIRST.compare(hit.post(), post) < 0) {
          hits.add(hit);
        }
      }
    }
    return hits;
  }

  /** The post's scope without its rejected pairs; null where that is all, which is quicker. */
  private static @Nullable Query filter(
      PostDocument post, IndexSearcher searcher, PostFields fields) throws IOException {
    Query scope = fields.inScopeOf(post);
    boolean hasRejections =
        !post.notDuplicateOf().isEmpty()
            || searcher.getIndexReader().docFreq(new Term(NOT_DUPLICATE_OF, post.id())) > 0;
    Query rejected =
        hasRejections
            ? NotDuplicates.matching(fields.schema, post.id(), post.notDuplicateOf())
            : null;
    if (rejected == null) {
      return scope;
    }
    return new BooleanQuery.Builder()
        .add(scope == null ? new MatchAllDocsQuery() : scope, Occur.FILTER)
        .add(rejected, Occur.MUST_NOT)
        .build();
  }

  /**
   * Runs the work on this thread, and at the same time on enough others to make {@code threads}.
   */
  private void inParallel(int threads, Runnable work) {
    Executor pool = core.getCoreContainer().getUpdateShardHandler().getUpdateExecutor();
    List<CompletableFuture<Void>> others =
        IntStream.range(1, threads).mapToObj(i -> CompletableFuture.runAsync(work, pool)).toList();
    work.run();
    others.forEach(CompletableFuture::join);
  }
}
