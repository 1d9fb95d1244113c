package io.senserank.files;

import io.senserank.Post;
import java.util.OptionalDouble;

/**
 * Two posts to compare.
 *
 * @param firstPost the first post
 * @param secondPost the second post
 * @param label how alike they are known to be; yes and no are 1 and 0
 * @param line where the pair starts in its file
 */
public record Pair(Post firstPost, Post secondPost, OptionalDouble label, long line) {
  /** Two texts without bodies. */
  public Pair(String first, String second, OptionalDouble label, long line) {
    this(Post.of(first), Post.of(second), label, line);
  }

  /** The first post as one text. */
  public String first() {
    return firstPost.text();
  }

  /** The second post as one text. */
  public String second() {
    return secondPost.text();
  }

  /** The same posts with another label. */
  public Pair withLabel(double other) {
    return new Pair(firstPost, secondPost, OptionalDouble.of(other), line);
  }
}
