package io.senserank.files;

import io.senserank.Post;
import java.util.List;
import java.util.Map;

/**
 * One of the user's posts.
 *
 * @param id its id, or its line number where the source gives none
 * @param post its title and body, which may be empty
 * @param fields the values of the other columns or fields that were asked for, where it has any
 */
public record Entry(String id, Post post, Map<String, List<String>> fields) {
  /** A post with no other field. */
  public Entry(String id, Post post) {
    this(id, post, Map.of());
  }

  /** A text with no body and no other field. */
  public Entry(String id, String text) {
    this(id, Post.of(text));
  }

  /** The title and the body as one text. */
  public String text() {
    return post.text();
  }

  /** The values of another column or field; none if it has none. */
  public List<String> values(String field) {
    return fields.getOrDefault(field, List.of());
  }
}
