package io.senserank.eval;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.senserank.Post;
import java.util.List;

/** A question as it stands while someone is typing it. */
public final class HalfTyped {
  private static final int PERCENT_OF_WORDS = 70;

  private HalfTyped() {}

  /** The post with its title half typed, and no body yet. */
  public static Post of(Post post) {
    return Post.of(of(post.title()));
  }

  /** The first 70% of the words, rounded up, with the last of them cut in half. */
  public static String of(String question) {
    List<String> words = Splitter.on(CharMatcher.whitespace()).splitToList(question.strip());
    int typed = (PERCENT_OF_WORDS * words.size() + 99) / 100;
    String last = words.get(typed - 1);
    int half = last.offsetByCodePoints(0, (last.codePointCount(0, last.length()) + 1) / 2);
    return (String.join(" ", words.subList(0, typed - 1)) + " " + last.substring(0, half)).strip();
  }
}
