package io.senserank.eval;

import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.files.Entry;
import io.senserank.local.Indexer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.VectorUtil;
import org.apache.solr.common.SolrInputDocument;

/**
 * The dense peer's field and vectors. Posts score as the cosine of their whole texts, of which the
 * encoder reads the first 256 pieces, plus half that of their titles: their vector holds both
 * embeddings.
 *
 * @param ofPosts whether the documents have bodies
 */
public record Dense(boolean ofPosts) {
  static final String FIELD = "vector";

  private static final double TITLE_WEIGHT = 0.5;

  /** The elements that add the field. Of unit vectors, the dot product is the cheaper cosine. */
  public String schema() {
    return """
        <fieldType name="dense" class="solr.DenseVectorField" vectorDimension="%d"
            similarityFunction="dot_product"/>
        <field name="%s" type="dense" indexed="true" stored="false"/>
        """
        .formatted((ofPosts ? 2 : 1) * Encoder.DIMENSIONS, FIELD);
  }

  /** Gives the vectors of these posts, whose embeddings are read from disk or else kept there. */
  public Function<Post, float[]> cached(List<Post> posts, Embeddings embeddings)
      throws IOException {
    embeddings.prepare(textsOf(posts));
    return post -> vector(post, embeddings::of);
  }

  /** Gives the vectors of these posts, which are embedded now. */
  public Function<Post, float[]> embedded(List<Post> posts, Encoder encoder) {
    List<String> texts = textsOf(posts);
    float[][] vectors = encoder.embed(texts);
    Map<String, float[]> byText = new HashMap<>();
    for (int i = 0; i < vectors.length; i++) {
      byText.put(texts.get(i), vectors[i]);
    }
    return post -> vector(post, text -> Objects.requireNonNull(byText.get(text)));
  }

  /** The documents for the entries, each with its vector. */
  public static List<SolrInputDocument> documents(
      List<Entry> entries, Function<Post, float[]> vectors) {
    return Lists.transform(
        entries,
        entry -> {
          SolrInputDocument document = Indexer.document(entry);
          document.setField(FIELD, Floats.asList(vectors.apply(entry.post())));
          return document;
        });
  }

  private List<String> textsOf(List<Post> posts) {
    return posts.stream().flatMap(post -> textsOf(post).stream()).distinct().toList();
  }

  private List<String> textsOf(Post post) {
    return ofPosts
        ? List.of(StringUtils.normalizeSpace(post.text()), StringUtils.normalizeSpace(post.title()))
        : List.of(post.text());
  }

  private float[] vector(Post post, Function<String, float[]> embedding) {
    List<String> texts = textsOf(post);
    float[] whole = embedding.apply(texts.get(0));
    if (!ofPosts) {
      return whole;
    }
    float[] both = Floats.concat(whole, embedding.apply(texts.get(1)));
    for (int i = whole.length; i < both.length; i++) {
      both[i] *= (float) Math.sqrt(TITLE_WEIGHT);
    }
    return VectorUtil.l2normalize(both);
  }
}
