package io.senserank.solr.posting;

import static io.senserank.solr.posting.PostFields.DUPLICATE_OF;
import static io.senserank.solr.posting.PostFields.DUPLICATE_SCORE;
import static io.senserank.solr.posting.PostFields.FIRST_POSTED;

import io.senserank.similarity.measure.Comparison;
import io.senserank.solr.posting.Post.Hit;
import io.senserank.solr.posting.Posts.Criteria;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.jspecify.annotations.Nullable;

/**
 * Finds the originals of one request's documents, in two steps. The slow {@link #search} may run
 * early, on any thread. The quick {@link #decide} adds what has arrived since.
 */
final class Judge {
  /** Solr's versions are the time in milliseconds, followed by this many bits of a counter. */
  private static final int VERSION_COUNTER_BITS = 20;

  private static final AtomicLong LATEST_POSTING = new AtomicLong();

  /**
   * What a search found.
   *
   * @param before the document's stored version
   * @param after what it will be; null if an atomic update leaves its text and scope alone
   */
  record Findings(Optional<Post> before, @Nullable AnalysedPost after, List<Hit> originals) {}

  /** A post as it will be stored, its original if any, and whether that may refuse it. */
  record Verdict(AnalysedPost post, Optional<Hit> original, boolean isNewText) {}

  private final CorePosts core;
  private final Posts collection;
  private final Criteria criteria;
  private final Set<String> deleted = new HashSet<>();

  Judge(CorePosts core, Posts collection, Criteria criteria) {
    this.core = core;
    this.collection = collection;
    this.criteria = criteria;
  }

  /** A deletion may still be on its way to another shard. */
  void deleted(String id) {
    deleted.add(id);
  }

  void forgetDeletions() {
    deleted.clear();
  }

  void added(String id) {
    deleted.remove(id);
  }

  Findings search(AddUpdateCommand command, String id) throws IOException {
    return search(command, id, collection.find(id));
  }

  private Findings search(AddUpdateCommand command, String id, Optional<Post> before)
      throws IOException {
    PostFields fields = core.fields();
    SolrInputDocument document = command.getSolrInputDocument();
    boolean atomic = AtomicUpdateDocumentMerger.isAtomicUpdate(command);
    if (atomic && !fields.isAffectedBy(document)) {
      return new Findings(before, null, List.of());
    }
    Post post =
        atomic ? fields.merge(document, id, before, command.getReq()) : fields.read(document);
    // A version in a request is a condition, and says nothing of age.
    long given = post.isDatedByVersion() ? Post.NEW : post.firstPosted();
    post = post.marked(before.map(Post::firstPosted).orElse(given), null);
    AnalysedPost after = AnalysedPost.of(post, fields.comparison());
    return new Findings(before, after, collection.originalsOf(after, criteria));
  }

  /** Writes the mark into the document. The search began at {@code start}, by {@link Arrivals}. */
  Optional<Verdict> decide(AddUpdateCommand command, String id, Findings early, long start)
      throws IOException {
    Findings found = isOutdated(id, start) ? search(command, id, latest(id, start)) : early;
    SolrInputDocument document = command.getSolrInputDocument();
    AnalysedPost after = found.after;
    if (after == null) {
      // Its version is about to change, and till now that may have been all that told its age.
      Optional<Post> undated = found.before.filter(Post::isDatedByVersion);
      // A stored field would make Solr rewrite the document, and so lose its unstored fields.
      if (undated.isPresent()
          && AtomicUpdateDocumentMerger.computeInPlaceUpdatableFields(command).isEmpty()) {
        set(document, FIRST_POSTED, undated.get().firstPosted(), true);
      }
      return Optional.empty();
    }
    Post post = after.post();
    Optional<Hit> original = originalOf(after, found.originals, start);
    long firstPosted = post.firstPosted() == Post.NEW ? now(original) : post.firstPosted();
    String target = original.map(hit -> hit.post().id()).orElse(null);
    boolean atomic = AtomicUpdateDocumentMerger.isAtomicUpdate(command);
    set(document, FIRST_POSTED, firstPosted, atomic);
    set(document, DUPLICATE_OF, target, atomic);
    set(document, DUPLICATE_SCORE, original.map(Hit::score).orElse(null), atomic);
    boolean isNewText = found.before.filter(post::says).isEmpty();
    return Optional.of(
        new Verdict(after.as(post.marked(firstPosted, target)), original, isNewText));
  }

  /** The closest older duplicate, unless that is itself marked as a duplicate of this post. */
  private Optional<Hit> originalOf(AnalysedPost post, List<Hit> found, long start)
      throws IOException {
    Comparison comparison = core.fields().comparison();
    List<Hit> hits = new ArrayList<>(found);
    hits.removeIf(hit -> isOutdated(hit.post().id(), start));
    List<AnalysedPost> missed = core.arrivals().since(start);
    hits.addAll(post.opening(comparison).originalsAmong(missed, criteria, comparison));
    Optional<Hit> best = hits.stream().min(Hit.BEST_FIRST);
    return best.isPresent() && leadsTo(best.get().post(), post.post().id(), start)
        ? Optional.empty()
        : best;
  }

  /** Age alone rules out cycles, until an original is deleted and comes back as the younger. */
  private boolean leadsTo(Post first, String id, long start) throws IOException {
    Set<String> seen = new HashSet<>();
    String next = first.duplicateOf();
    while (next != null && !next.equals(id) && seen.add(next)) {
      next = latest(next, start).map(Post::duplicateOf).orElse(null);
    }
    return id.equals(next);
  }

  private boolean isOutdated(String id, long start) {
    return deleted.contains(id) || core.arrivals().since(start, id).isPresent();
  }

  private Optional<Post> latest(String id, long start) throws IOException {
    return isOutdated(id, start) ? core.arrivals().since(start, id) : collection.find(id);
  }

  /** Later than the original even if that was dated by another node's clock. */
  private static long now(Optional<Hit> original) {
    long clock = Instant.now().toEpochMilli() << VERSION_COUNTER_BITS;
    long now = LATEST_POSTING.updateAndGet(latest -> Math.max(latest + 1, clock));
    return Math.max(now, original.map(hit -> hit.post().firstPosted() + 1).orElse(now));
  }

  private static void set(
      SolrInputDocument document, String field, @Nullable Object value, boolean atomic) {
    if (atomic) {
      document.setField(field, Collections.singletonMap("set", value));
    } else if (value == null) {
      document.removeField(field);
    } else {
      document.setField(field, value);
    }
  }
}
