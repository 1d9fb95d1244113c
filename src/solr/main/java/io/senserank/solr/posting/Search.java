package io.senserank.solr.posting;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A search for the originals of some posts. It and its results travel between nodes as JSON. */
record Search(List<TimedPost> posts, String measure, float minScore, int depth) {
  /** A post, and the time at which it was announced. */
  record TimedPost(PostDocument post, long time) {}

  /**
   * An older post, with its age and mark but no text. One that is {@code unsure} may not be stored.
   */
  record Hit(PostDocument post, float score, boolean unsure) {
    static final Comparator<Hit> BEST_FIRST =
        Comparator.comparing(Hit::score)
            .reversed()
            .thenComparing(Hit::post, PostDocument.OLDEST_FIRST);
  }

  /**
   * What was found for one post.
   *
   * @param shortened whether only part of the post was read
   * @param failure why it could not be searched for
   */
  record Result(List<Hit> hits, boolean shortened, @Nullable String failure) {
    static final Result NOTHING = new Result(List.of(), false, null);

    static Result failed(Exception cause) {
      return new Result(
          List.of(), false, cause.getMessage() == null ? cause.toString() : cause.getMessage());
    }

    @Nullable Hit best() {
      return hits.stream().min(Hit.BEST_FIRST).orElse(null);
    }

    Result plus(Result other) {
      return new Result(
          Stream.concat(hits.stream(), other.hits.stream()).toList(),
          shortened || other.shortened,
          failure == null ? other.failure : failure);
    }
  }

  /** Whether it came before one of the posts, and the indexes may not show it. */
  boolean needs(PostInFlight other) {
    return other.time < lastTime() && other.isNeededAt(posts.get(0).time);
  }

  long lastTime() {
    return posts.get(posts.size() - 1).time;
  }
}
