package io.senserank.eval.tune;

import io.senserank.Post;
import java.util.Set;

/**
 * A post to search for, and what is known of its matches. Posts go by their place in the site.
 *
 * @param place its own, or -1 if it is not among the site's posts
 * @param cluster the posts that are known to ask the same, itself included if it has a place
 * @param rejected the posts that a moderator said are no duplicates of it
 */
record Question(Post post, int place, Set<Integer> cluster, Set<Integer> rejected) {
  int duplicates() {
    return cluster.size() - (place < 0 ? 0 : 1);
  }
}
