package io.senserank.solr;

import io.senserank.Post;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sample posts, as documents of the contract tests' collection. */
public final class SamplePosts {
  /** By id, in the file's order. */
  public static final Map<String, Post> ALL = read();

  private SamplePosts() {}

  /** Each id starts with {@code route}. The ordinary fields have the same texts. */
  public static List<Map<String, String>> documents(String route) {
    return ALL.entrySet().stream()
        .map(
            post ->
                Map.of(
                    "id", route + post.getKey(),
                    "question", post.getValue().title(),
                    "body", post.getValue().body(),
                    "title_t", post.getValue().title(),
                    "body_t", post.getValue().body()))
        .toList();
  }

  /** The parameters that make a post the query of a handler. */
  public static String[] asQuery(Post post) {
    return new String[] {"q=" + post.title(), "sense.body=" + post.body()};
  }

  private static Map<String, Post> read() {
    try {
      Map<String, Post> posts = new LinkedHashMap<>();
      for (Entry entry : TextFile.read(ProductFiles.samplePosts())) {
        posts.put(entry.id(), entry.post());
      }
      return posts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
