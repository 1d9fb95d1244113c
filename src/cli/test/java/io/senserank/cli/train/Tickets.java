package io.senserank.cli.train;

import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.Samples;
import io.senserank.files.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * A site whose titles mislead: a duplicate has the words of its original's body under another
 * title, and a third post has the duplicate's title and asks something else.
 */
final class Tickets {
  private static final int TITLE_WORDS = 5;
  private static final int BODY_WORDS = 12;

  private static final List<String> WORDS =
      Samples.QUESTIONS.stream()
          .flatMap(Pattern.compile(" ")::splitAsStream)
          .filter(word -> word.matches("[a-z]{5,}"))
          .distinct()
          .toList();

  private Tickets() {}

  /** For each case the posts {@code oN}, {@code dN} and {@code xN}. */
  static List<Entry> of(int cases) {
    List<Entry> posts = new ArrayList<>();
    for (int i = 0; i < cases; i++) {
      posts.add(new Entry("o" + i, original(i)));
      posts.add(new Entry("d" + i, duplicate(i)));
      posts.add(new Entry("x" + i, lookAlike(i)));
    }
    return posts;
  }

  static Post original(int i) {
    return new Post(title(4 * i), body(4 * i + 1));
  }

  static Post duplicate(int i) {
    return new Post(
        title(4 * i + 2), String.join(" ", Lists.reverse(words(4 * i + 1, BODY_WORDS))));
  }

  static Post lookAlike(int i) {
    return new Post(title(4 * i + 2), body(4 * i + 3));
  }

  private static String title(int seed) {
    return String.join(" ", words(seed, TITLE_WORDS));
  }

  private static String body(int seed) {
    return String.join(" ", words(seed, BODY_WORDS));
  }

  /** Random words, so that no two cases are alike. */
  private static List<String> words(int seed, int count) {
    return new SplittableRandom(seed).ints(count, 0, WORDS.size()).mapToObj(WORDS::get).toList();
  }
}
