package io.senserank.eval;

import static io.senserank.local.Indexer.QUESTION;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.params.ModifiableSolrParams;

/**
 * One way of searching Solr for a text.
 *
 * @param name its row in a table
 * @param request gives the parameters that search for a text
 */
public record Contender(String name, Function<String, ModifiableSolrParams> request) {
  static final String VECTOR_FIELD = "vector";

  /** BM25 over a text field, through the cheapest parser that does it. */
  public static Contender bm25(String field) {
    return new Contender("BM25", text -> params("q", escape(text), "df", field));
  }

  /** BM25 with the last word taken as a prefix, at the boost that serves it best. */
  public static Contender wildcard(String field) {
    return new Contender(
        "BM25, wildcard",
        text -> {
          int last = text.lastIndexOf(' ') + 1;
          String whole = last == 0 ? "" : escape(text.substring(0, last - 1)) + " ";
          return params("q", whole + escape(text.substring(last)) + "*^2", "df", field);
        });
  }

  /** MoreLikeThis, with the minimum frequencies lowered to suit short texts. */
  public static Contender moreLikeThis(String field) {
    String query = "{!mlt_content qf=" + field + " mintf=1 mindf=1 v=$text}";
    return new Contender("MoreLikeThis", text -> params("q", query, "text", text));
  }

  /** Solr's {@code knn}. A larger {@code topK} searches more of the graph. */
  public static Contender dense(String name, int topK, Function<String, float[]> embedding) {
    return new Contender(
        name, text -> params("q", knn(topK, Arrays.toString(embedding.apply(text)))));
  }

  /** The plugin's own retrieval and ranking. */
  public static Contender sense(String measure) {
    return new Contender(
        measure,
        text -> params("q", text, "defType", "sense", "df", QUESTION, "sense.measure", measure));
  }

  /** BM25 over an ordinary stored field, with its best hits reranked. */
  public static Contender rerank(String measure) {
    return bm25(QUESTION)
        .with(
            measure + ", sense_rerank of a stored field",
            Map.of("rq", "{!sense_rerank f=question v=$text}", "sense.measure", measure))
        .alsoSending("text");
  }

  /** The candidates of both the plugin and {@code knn}, by a weighted mean of their scores. */
  public static Contender fused(
      String measure, double weight, Function<String, float[]> embedding) {
    return new Contender(
        measure + " fused with dense",
        text -> {
          String vector = Arrays.toString(embedding.apply(text));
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
              text);
        });
  }

  /** The same search, renamed and with more parameters. */
  public Contender with(String newName, Map<String, String> more) {
    return new Contender(
        newName,
        text -> {
          ModifiableSolrParams params = request.apply(text);
          more.forEach(params::set);
          return params;
        });
  }

  /** The same search for a text whose last word may be unfinished. */
  public Contender partial() {
    return with(name + ", partial", Map.of("sense.partial", "true"));
  }

  private Contender alsoSending(String textParameter) {
    return new Contender(name, text -> request.apply(text).set(textParameter, text));
  }

  private static String knn(int topK, String vector) {
    return "{!knn f=" + VECTOR_FIELD + " topK=" + topK + "}" + vector;
  }

  private static String escape(String text) {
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
