package io.senserank.solr.posting;

import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Measures;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.common.params.SolrParams;
import org.jspecify.annotations.Nullable;

/** The settings of one posting check, as the manual lists them. */
public record CheckSettings(
    String field,
    @Nullable String bodyField,
    @Nullable String scope,
    String measure,
    float minScore,
    int depth,
    boolean refuses) {

  private static final List<String> NAMES =
      List.of("field", "bodyField", "scope", "measure", "minScore", "depth", "onDuplicate");

  /** Less than a search's, since one original is enough and it is seldom far down. */
  private static final String DEFAULT_DEPTH = "20";

  /** Throws {@link IllegalArgumentException} for an unknown or wrong setting. */
  public static CheckSettings of(SolrParams given) {
    given
        .getParameterNamesIterator()
        .forEachRemaining(
            name -> require(NAMES.contains(name), "one of " + NAMES + ", not " + name));
    String field = given.get("field");
    require(field != null, "the setting field");
    require(!field.equals(given.get("bodyField")), "a bodyField other than its field");
    String action = given.get("onDuplicate", "mark");
    require(action.matches("mark|refuse"), "onDuplicate to be mark or refuse, not " + action);
    String measure = given.get("measure", Measures.DUPLICATE);
    require(
        Measures.VERDICTS.contains(measure),
        "a measure among " + Measures.VERDICTS + ", not " + measure);
    String least = given.get("minScore", Float.toString(Measures.DUPLICATE_THRESHOLD));
    float minScore = NumberUtils.toFloat(least);
    require(minScore > 0 && minScore <= 1, "a minScore above 0 and up to 1, not " + least);
    String most = given.get("depth", DEFAULT_DEPTH);
    int depth = NumberUtils.toInt(most);
    require(
        depth >= 1 && depth <= Limits.DEPTH, "a depth from 1 to " + Limits.DEPTH + ", not " + most);
    return new CheckSettings(
        field,
        given.get("bodyField"),
        given.get("scope"),
        measure,
        minScore,
        depth,
        action.equals("refuse"));
  }

  private static void require(boolean met, String need) {
    if (!met) {
      throw new IllegalArgumentException("the duplicate check needs " + need);
    }
  }
}
