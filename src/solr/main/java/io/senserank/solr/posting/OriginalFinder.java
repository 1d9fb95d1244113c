package io.senserank.solr.posting;

import com.google.common.util.concurrent.Uninterruptibles;
import io.senserank.solr.posting.PostsHandler.Answer;
import io.senserank.solr.posting.Search.Hit;
import io.senserank.solr.posting.Search.Result;
import io.senserank.solr.posting.Search.TimedPost;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds stored versions and originals for one request, in the whole collection. It knows which of
 * the request's adds and deletions may still be on their way to another core.
 */
final class OriginalFinder {
  /** Far more than fit into the connection to another core, so any before them have arrived. */
  private static final int MOST_FORWARDED = 5000;

  private static final long MOST_FORWARDED_CHARACTERS = 5_000_000;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(5);

  private record Forwarded(PostInFlight post, long characters) {}

  private final Replicas replicas;
  private final CheckSettings settings;
  private final boolean mayWait;
  private final Map<String, Forwarded> forwarded = new LinkedHashMap<>();
  private final Set<String> deleted = new HashSet<>();
  private long forwardedCharacters;

  /** The latest versions that the present batch has looked up or stored. */
  private final Map<String, Optional<PostDocument>> known = new HashMap<>();

  /** Waiting for a lost shard again for each batch would stall the request. */
  private @Nullable IOException outage;

  OriginalFinder(Replicas replicas, CheckSettings settings, boolean mayWait) {
    this.replicas = replicas;
    this.settings = settings;
    this.mayWait = mayWait;
  }

  /** Begins a batch, by looking up the stored versions of its posts. */
  void startBatch(List<String> ids) throws IOException {
    known.clear();
    lookUp(ids);
  }

  @Nullable PostDocument latest(String id) throws IOException {
    if (!known.containsKey(id)) {
      lookUp(List.of(id));
    }
    return known.getOrDefault(id, Optional.empty()).orElse(null);
  }

  /**
   * A result for each post. Where the best hit is being checked by another request, and so may yet
   * be refused, this waits and searches again. Only later posts wait for earlier ones.
   */
  List<Result> search(List<PostInFlight> posts) throws IOException {
    Set<String> own = new HashSet<>();
    posts.forEach(post -> own.add(post.post().id()));
    Map<PostInFlight, Result> results = new LinkedHashMap<>();
    List<PostInFlight> open = new ArrayList<>(posts);
    for (Duration pause = FIRST_PAUSE; ; pause = pause.multipliedBy(2)) {
      List<Result> found = searchOnce(open);
      for (int i = 0; i < open.size(); i++) {
        results.put(open.get(i), found.get(i));
      }
      open.removeIf(
          post -> {
            Hit best = results.getOrDefault(post, Result.NOTHING).best();
            return best == null || !best.unsure() || own.contains(best.post().id());
          });
      if (open.isEmpty()
          || !mayWait
          || pause.multipliedBy(2).compareTo(Replicas.WAIT_FOR_LEADER) > 0) {
        return List.copyOf(results.values());
      }
      Uninterruptibles.sleepUninterruptibly(pause);
    }
  }

  /** Whether marks lead from one post to the id. Age does not rule that out: ids come back. */
  boolean leadsTo(PostDocument first, String id) throws IOException {
    Set<String> seen = new HashSet<>();
    String next = known.getOrDefault(first.id(), Optional.empty()).orElse(first).duplicateOf();
    while (next != null && !next.equals(id) && seen.add(next)) {
      PostDocument post = latest(next);
      next = post == null ? null : post.duplicateOf();
    }
    return id.equals(next);
  }

  /** The post is in this core's index. */
  void written(PostInFlight post) {
    replaced(post.post().id(), post.post());
    post.written();
  }

  /** The post is on its way to another core. */
  void forwarded(PostInFlight post, long characters) {
    replaced(post.post().id(), post.post());
    post.forwarded();
    forwarded.put(post.post().id(), new Forwarded(post, characters));
    forwardedCharacters += characters;
    while (forwarded.size() > MOST_FORWARDED
        || (forwardedCharacters > MOST_FORWARDED_CHARACTERS && forwarded.size() > 1)) {
      forget(forwarded.keySet().iterator().next()).ifPresent(PostInFlight::arrived);
    }
  }

  /** A deletion is on its way to another core. */
  void deleted(String id) {
    replaced(id, null);
    deleted.add(id);
  }

  /** All that the request has sent so far has reached its core. */
  void allArrived() {
    forwarded.values().forEach(sent -> sent.post.arrived());
    forwarded.clear();
    forwardedCharacters = 0;
    deleted.clear();
  }

  private void replaced(String id, @Nullable PostDocument by) {
    known.put(id, Optional.ofNullable(by));
    deleted.remove(id);
    forget(id).ifPresent(PostInFlight::dropped);
  }

  private Optional<PostInFlight> forget(String id) {
    Optional<Forwarded> sent = Optional.ofNullable(forwarded.remove(id));
    forwardedCharacters -= sent.map(Forwarded::characters).orElse(0L);
    return sent.map(Forwarded::post);
  }

  private boolean isOnItsWay(String id) {
    return deleted.contains(id) || forwarded.containsKey(id);
  }

  private void lookUp(List<String> ids) throws IOException {
    // Every shard is asked, since a router may place a document by more than its id.
    List<Answer> answers = ask(ids.stream().filter(id -> !isOnItsWay(id)).toList(), null);
    for (String id : ids) {
      known.put(id, Optional.ofNullable(forwarded.get(id)).map(sent -> sent.post.post()));
    }
    answers.forEach(answer -> answer.stored().forEach(p -> known.put(p.id(), Optional.of(p))));
  }

  private List<Result> searchOnce(List<PostInFlight> posts) throws IOException {
    List<TimedPost> timed = posts.stream().map(p -> new TimedPost(p.post(), p.time)).toList();
    List<Answer> answers =
        ask(
            List.of(),
            new Search(timed, settings.measure(), settings.minScore(), settings.depth()));
    List<Result> results = new ArrayList<>(answers.get(0).results());
    for (Answer other : answers.subList(1, answers.size())) {
      for (int i = 0; i < results.size(); i++) {
        Result theirs = other.results().get(i);
        List<Hit> current = theirs.hits().stream().filter(h -> !isOnItsWay(h.post().id())).toList();
        results.set(
            i, results.get(i).plus(new Result(current, theirs.shortened(), theirs.failure())));
      }
    }
    return results;
  }

  private List<Answer> ask(List<String> ids, @Nullable Search search) throws IOException {
    if (outage != null) {
      throw outage;
    }
    try {
      return replicas.ask(ids, search);
    } catch (IOException | RuntimeException e) {
      outage = e instanceof IOException lost ? lost : new IOException(e);
      throw outage;
    }
  }
}
