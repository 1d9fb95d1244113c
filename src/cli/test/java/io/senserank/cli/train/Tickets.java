package io.senserank.cli.train;

import io.senserank.Post;
import io.senserank.Samples;
import io.senserank.files.Entry;
import java.util.ArrayList;
import java.util.List;

/**
 * A site whose titles mislead: a duplicate has its original's body under another title, and a third
 * post has the duplicate's title and asks something else.
 */
final class Tickets {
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
    return new Post(question(i + 40), question(i));
  }

  static Post duplicate(int i) {
    return new Post(question(i + 80), "Still: " + question(i));
  }

  static Post lookAlike(int i) {
    return new Post(question(i + 80), question(i + 120));
  }

  /** The samples stand next to their rewordings, which this spreads out. */
  private static String question(int i) {
    return Samples.QUESTIONS.get(i * 37 % Samples.QUESTIONS.size());
  }
}
