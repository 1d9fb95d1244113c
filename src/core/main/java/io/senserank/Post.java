package io.senserank;

import java.util.Objects;

/**
 * What someone wrote: a title and a body. A missing part is the empty string.
 *
 * @param title the title, or the whole text where there is only one
 * @param body the body, as plain text, Markdown or HTML
 */
public record Post(String title, String body) {
  /** Refuses null for either part. */
  public Post {
    Objects.requireNonNull(title, "title");
    Objects.requireNonNull(body, "body");
  }

  /** A post that is one text, such as a question of one line. */
  public static Post of(String text) {
    return new Post(text, "");
  }

  /** The title and the body as one text, with an empty line between them. */
  public String text() {
    if (body.isEmpty()) {
      return title;
    }
    return title.isEmpty() ? body : title + "\n\n" + body;
  }

  /** Whether both parts hold nothing but white space. */
  public boolean isBlank() {
    return title.isBlank() && body.isBlank();
  }
}
