package io.senserank.eval;

import static io.senserank.local.Indexer.QUESTION;

import io.senserank.Post;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.params.ModifiableSolrParams;

/**
 * One way of searching Solr for a post.
 *
 * @param name its row in a table
 * @param request gives the parameters that search for a post
 */
public record Contender(String name, Function<Post, ModifiableSolrParams> request) {
  /** BM25 over a text field, through the cheapest parser that does it. */
  public static Contender bm25(String field) {
    return new Contender("BM25", post -> params("q", escape(post.text()), "df", field));
  }

  /** BM25 over the fields of {@link PostKeywords}. */
  public static Contender bm25OfPosts() {
    return new Contender("BM25", post -> params("q", PostKeywords.query(post)));
  }

  /** BM25 with the last word taken as a prefix, at the boost that serves it best. */
  public static Contender wildcard(String field) {
    return new Contender(
        "BM25, wildcard",
        post -> {
          String text = post.text();
          int last = text.lastIndexOf(' ') + 1;
          String whole = last == 0 ? "" : escape(text.substring(0, last - 1)) + " ";
          return params("q", whole + escape(text.substring(last)) + "*^2", "df", field);
        });
  }

  /** MoreLikeThis, with the minimum frequencies lowered to suit short texts. */
  public static Contender moreLikeThis(String field) {
    String query = "{!mlt_content qf=" + field + " mintf=1 mindf=1 v=$text}";
    return new Contender("MoreLikeThis", post -> params("q", query, "text", post.text()));
  }

  /** Solr's {@code knn}. A larger {@code topK} searches more of the graph. */
  public static Contender dense(String name, int topK, Function<Post, float[]> embedding) {
    return new Contender(
        name, post -> params("q", knn(topK, Arrays.toString(embedding.apply(post)))));
  }

  /** The plugin's own retrieval and ranking. */
  public static Contender sense(String measure) {
    return new Contender(
        measure,
        post ->
            withBody(
                post,
                params(
                    "q",
                    post.title(),
                    "defType",
                    "sense",
                    "df",
                    QUESTION,
                    "sense.measure",
                    measure)));
  }

  /** The same search, with its best hits reranked by their ordinary stored fields. */
  public Contender reranked(String measure) {
    return new Contender(
        measure + ", sense_rerank of a stored field",
        post ->
            withBody(post, request.apply(post))
                .set("rq", "{!sense_rerank f=question v=$text}")
                .set("sense.measure", measure)
                .set("text", post.title()));
  }

  /** The candidates of both the plugin and {@code knn}, by a weighted mean of their scores. */
  public static Contender fused(String measure, double weight, Function<Post, float[]> embedding) {
    return new Contender(
        measure + " fused with dense",
        post -> {
          String vector = Arrays.toString(embedding.apply(post));
          String mean =
              "sum(product(%s,sense(question,$text,%s)),product(%s,vectorSimilarity(vector,%s)))"
                  .formatted(weight, measure, 1 - weight, vector);
          return params(
              "q",
              "{!bool filter=$either must=$mean}",
              "either",
              "{!bool cache=false should=$words should=$nearest}",
              "words",
              "{!sense f=question v=$text}",
              "nearest",
              knn(100, vector),
              "mean",
              "{!func}" + mean,
              "sense.measure",
              measure,
              "text",
              post.text());
        });
  }

  /** The same search, renamed and with more parameters. */
  public Contender with(String newName, Map<String, String> more) {
    return new Contender(
        newName,
        post -> {
          ModifiableSolrParams params = request.apply(post);
          more.forEach(params::set);
          return params;
        });
  }

  /** The same search for a text whose last word may be unfinished. */
  public Contender partial() {
    return with(name + ", partial", Map.of("sense.partial", "true"));
  }

  /** The same search by the plugin, of the documents' bodies too if they have any. */
  public Contender over(RetrievalSet set) {
    return set.hasBodies() ? with(name, Map.of("sense.bodyField", "body")) : this;
  }

  private static ModifiableSolrParams withBody(Post post, ModifiableSolrParams params) {
    return post.body().isEmpty() ? params : params.set("sense.body", post.body());
  }

  private static String knn(int topK, String vector) {
    return "{!knn f=" + Dense.FIELD + " topK=" + topK + "}" + vector;
  }

  static String escape(String text) {
    // Escaping leaves a text that is just AND, OR or NOT an operator.
    return ClientUtils.escapeQueryChars(text).replaceFirst("^(?=(AND|OR|NOT)$)", "\\\\");
  }

  private static ModifiableSolrParams params(String... namesAndValues) {
    ModifiableSolrParams params = new ModifiableSolrParams();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      params.set(namesAndValues[i], namesAndValues[i + 1]);
    }
    return params;
  }
}
