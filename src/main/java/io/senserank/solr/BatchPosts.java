package io.senserank.solr;

import io.senserank.similarity.Comparison;
import io.senserank.solr.Post.Hit;
import io.senserank.solr.Posts.Criteria;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The posts as one update request must see them. SolrCloud passes a request's changes on to other
 * shards without waiting, so those still on their way are laid over what the shards report.
 */
final class BatchPosts {
  /** Far more than fit into the queue and the connection to another shard. */
  private static final int MOST_ON_THEIR_WAY = 10_000;

  private final Posts stored;
  private final Set<String> deleted = new HashSet<>();
  private RecentPosts forwarded = new RecentPosts(MOST_ON_THEIR_WAY);
  private boolean behind = true;

  BatchPosts(Posts stored) {
    this.stored = stored;
  }

  Optional<Post> find(String id) throws IOException {
    Optional<Post> post = forwarded.find(id);
    return post.isPresent() || deleted.contains(id) ? post : stored().find(id);
  }

  /** The closest older duplicate, unless that is itself marked as a duplicate of this post. */
  Optional<Hit> originalOf(Post post, Criteria criteria, Comparison comparison) throws IOException {
    List<Hit> hits = new ArrayList<>(stored().originalsOf(post, criteria));
    hits.removeIf(hit -> forwarded.find(hit.post().id()).isPresent());
    hits.removeIf(hit -> deleted.contains(hit.post().id()));
    hits.addAll(forwarded.originalsOf(post, criteria, comparison));
    Optional<Hit> best = hits.stream().min(Hit.BEST_FIRST);
    return best.isPresent() && leadsTo(best.get().post(), post.id()) ? Optional.empty() : best;
  }

  /** Age alone rules out cycles, until an original is deleted and comes back as the younger. */
  private boolean leadsTo(Post start, String id) throws IOException {
    Set<String> seen = new HashSet<>();
    String next = start.duplicateOf();
    while (next != null && !next.equals(id) && seen.add(next)) {
      next = find(next).map(Post::duplicateOf).orElse(null);
    }
    return id.equals(next);
  }

  void addedHere(String id) {
    deleted.remove(id);
  }

  void forwarded(Post post, Comparison comparison) {
    deleted.remove(post.id());
    forwarded.put(post, comparison);
    forwarded.trim();
  }

  void deleted(String id) {
    forwarded.remove(id);
    deleted.add(id);
    behind = true;
  }

  /** Solr lets everything arrive before it deletes by query or rolls back. */
  void forgetAll() {
    forwarded = new RecentPosts(MOST_ON_THEIR_WAY);
    deleted.clear();
    behind = true;
  }

  private Posts stored() throws IOException {
    if (behind) {
      stored.catchUp();
      behind = false;
    }
    return stored;
  }
}
