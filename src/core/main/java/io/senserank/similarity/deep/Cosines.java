package io.senserank.similarity.deep;

import io.senserank.similarity.deep.EmbeddingCache.Embedding;
import io.senserank.similarity.post.PostRanking.Finding;
import io.senserank.similarity.post.PostRanking.Side;
import io.senserank.text.token.StoredPost;
import java.util.ArrayList;
import java.util.List;

/** The encoder's cosines of a query and a post: of their whole texts, and of their leads. */
record Cosines(float whole, float leads) {
  /** Embeds all that the pairs need at once, so that it can be done side by side. */
  static List<Cosines> of(
      StoredPost query, List<StoredPost> posts, List<Finding> findings, EmbeddingCache cache) {
    List<StoredPost> texts = new ArrayList<>();
    for (int i = 0; i < posts.size(); i++) {
      Side asked = findings.get(i).query();
      Side found = findings.get(i).text();
      texts.add(asked.isLeadAlone() ? asked.lead() : query);
      texts.add(found.isLeadAlone() ? found.lead() : posts.get(i));
      texts.add(asked.lead());
      texts.add(found.lead());
    }
    List<Embedding> made = cache.of(texts);
    List<Cosines> cosines = new ArrayList<>();
    for (int i = 0; i < made.size(); i += 4) {
      cosines.add(
          new Cosines(
              made.get(i).cosine(made.get(i + 1)), made.get(i + 2).cosine(made.get(i + 3))));
    }
    return cosines;
  }
}
