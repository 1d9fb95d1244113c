package io.senserank.solr.posting;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The posts that have passed the check on one core, for as long as a search that is under way may
 * have missed them: because it began earlier, or because the post was still on its way to another
 * shard. Thread-safe.
 *
 * <p>A request holds this object's lock from comparing a post with the arrivals until that post is
 * one of them. So of two simultaneous duplicates, the second always sees the first.
 */
final class Arrivals {
  private static final long ON_ITS_WAY = Long.MAX_VALUE;

  /** Room for 10,000 questions: far more than fit into the connection to another shard. */
  private static final long MOST_SIZE = 5_000_000;

  private static final int SIZE_BESIDE_TEXT = 400;

  private record Arrival(AnalysedPost post, Object request, long time) {
    long size() {
      return SIZE_BESIDE_TEXT + post.post().characters();
    }
  }

  private final Map<String, Arrival> byId = new LinkedHashMap<>();
  private final Map<Object, Long> neededSince = new HashMap<>();
  private long size;
  private long time;

  /** The time now. What arrives later is kept for the request, until it {@link #advance}s. */
  synchronized long watch(Object request) {
    neededSince.putIfAbsent(request, time);
    return time;
  }

  /** The request no longer needs what arrived up to this time. */
  synchronized void advance(Object request, long upTo) {
    neededSince.put(request, upTo);
    prune();
  }

  /** The posts that a search begun at this time may have missed. */
  synchronized List<AnalysedPost> since(long start) {
    return byId.values().stream().filter(a -> a.time > start).map(Arrival::post).toList();
  }

  /** The one of those with this id. */
  synchronized Optional<Post> since(long start, String id) {
    return Optional.ofNullable(byId.get(id)).filter(a -> a.time > start).map(a -> a.post.post());
  }

  /** Adds a post, in place of any with its id. SolrCloud does not wait for one it forwards. */
  synchronized void add(AnalysedPost post, Object request, boolean forwarded) {
    remove(post.post().id());
    Arrival arrival = new Arrival(post, request, forwarded ? ON_ITS_WAY : ++time);
    byId.put(post.post().id(), arrival);
    size += arrival.size();
  }

  synchronized void remove(String id) {
    Arrival removed = byId.remove(id);
    size -= removed == null ? 0 : removed.size();
  }

  /** All that the request has forwarded has reached its shard, and it has no search under way. */
  synchronized void leave(Object request) {
    long now = ++time;
    byId.replaceAll(
        (id, a) ->
            a.request == request && a.time == ON_ITS_WAY ? new Arrival(a.post, request, now) : a);
    neededSince.remove(request);
    prune();
  }

  private void prune() {
    long seenByAll = neededSince.isEmpty() ? time : Collections.min(neededSince.values());
    for (Iterator<Arrival> earliest = byId.values().iterator(); earliest.hasNext(); ) {
      Arrival arrival = earliest.next();
      if (arrival.time <= seenByAll || size > MOST_SIZE) {
        size -= arrival.size();
        earliest.remove();
      }
    }
  }
}
