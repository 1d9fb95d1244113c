package io.senserank.solr.posting;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The documents that a post is checked against, committed or not. */
public interface Posts {
  /**
   * A duplicate scores {@code minScore} or more, and is among the best {@code depth} candidates.
   */
  record Criteria(float minScore, int depth) {}

  /** Makes the other methods see every change that has been acknowledged by now. */
  void catchUp() throws IOException;

  Optional<Post> find(String id) throws IOException;

  /** The best few posts that this one {@link Post#mayPointTo} and duplicates, in no order. */
  List<Post.Hit> originalsOf(AnalysedPost post, Criteria criteria) throws IOException;
}
