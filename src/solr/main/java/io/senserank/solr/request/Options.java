package io.senserank.solr.request;

import io.senserank.search.index.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.request.SolrQueryRequest;
import org.jspecify.annotations.Nullable;

/** The options of one use of the plugin: local parameters, or else {@code sense.NAME}. */
public record Options(@Nullable SolrParams local, SolrQueryRequest request) {
  public static final String PREFIX = "sense.";

  public static final String FIELDS = "f";
  public static final String MEASURE = "measure";
  static final String DEPTH = "depth";
  public static final String MIN_SCORE = "minScore";
  public static final String LANGUAGE = "lang";
  static final String PARTIAL = "partial";
  public static final String LIKE = "like";
  static final String PRE_FILTER = "preFilter";
  static final String INCLUDE_TAGS = "includeTags";
  static final String EXCLUDE_TAGS = "excludeTags";

  /** Every value of an option; none if it is not given. */
  List<String> all(String name) {
    String[] values = local == null ? null : local.getParams(name);
    if (values == null) {
      values = request.getParams().getParams(PREFIX + name);
    }
    return values == null ? List.of() : Arrays.asList(values);
  }

  public @Nullable String get(String name) {
    List<String> values = all(name);

    return values.isEmpty() ? null : values.get(0);
  }

  public String get(String name, String otherwise) {
    return Objects.requireNonNullElse(get(name), otherwise);
  }

  public int depth(int otherwise) {
    String value = get(DEPTH);
    try {
      return value == null ? otherwise : Limits.checkDepth(Integer.parseInt(value.strip()));
    } catch (IllegalArgumentException e) {
      throw Refusal.of("depth=" + value + " is not a whole number from 1 to " + Limits.DEPTH);
    }
  }

  public float minScore() {
    String value = get(MIN_SCORE, "0");
    float number = number(value);
    if (!(number >= 0 && number <= 1)) {
      throw Refusal.of("minScore=" + value + " is not a number from 0 to 1");
    }
    return number;
  }

  public boolean partial() {
    String value = get(PARTIAL, "false");
    try {
      return StrUtils.parseBool(value);
    } catch (SolrException e) {
      throw Refusal.of("partial=" + value + " is neither true nor false");
    }
  }

  /** The number that the text spells, or NaN. */
  public static float number(String text) {
    return NumberUtils.toFloat(text, Float.NaN);
  }
}
