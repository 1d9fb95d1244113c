package io.senserank.solr.request;

import io.senserank.search.index.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.handler.component.StatsField;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.ReRankQParserPlugin;
import org.jspecify.annotations.Nullable;

/** The options of one use of the plugin: local parameters, or else {@code sense.NAME}. */
public record Options(@Nullable SolrParams local, SolrQueryRequest request) {
  public static final String PREFIX = "sense.";

  public static final String FIELDS = "f";
  public static final String BODY = "body";
  public static final String BODY_FIELD = "bodyField";
  public static final String CONTEXT = "context";
  public static final String MEASURE = "measure";
  static final String DEPTH = "depth";
  public static final String MIN_SCORE = "minScore";
  public static final String LANGUAGE = "lang";
  public static final String PARTIAL = "partial";
  public static final String LIKE = "like";
  static final String PRE_FILTER = "preFilter";
  static final String INCLUDE_TAGS = "includeTags";
  static final String EXCLUDE_TAGS = "excludeTags";

  /** The options that say how a text is compared. */
  public static final List<String> OF_COMPARISON =
      List.of(FIELDS, BODY, BODY_FIELD, MEASURE, LANGUAGE, PARTIAL);

  /** Those, and the options that say which documents are ranked. */
  public static final List<String> OF_SEARCH =
      Stream.concat(
              OF_COMPARISON.stream(),
              Stream.of(CONTEXT, DEPTH, MIN_SCORE, LIKE, PRE_FILTER, INCLUDE_TAGS, EXCLUDE_TAGS))
          .toList();

  /** Starts the names of parameters that the first node of a search adds for the shards. */
  public static final String FOR_SHARDS = PREFIX + "shards.";

  /** The posting check's switch, which a handler's defaults may give to searches as well. */
  private static final String CHECK = "check";

  /** The local parameters that Solr reads itself, whatever the parser. */
  private static final Set<String> SOLRS_OWN =
      Set.of("type", "v", "tag", "ex", "key", "cache", "cost", "sort", "start", "rows");

  /**
   * Refuses an option that nothing would read.
   *
   * @param user what messages call the parser or transformer
   * @param known the local parameters that it reads
   */
  public void refuseUnknown(String user, List<String> known) {
    if (local != null) {
      for (Map.Entry<String, String[]> option : local) {
        String name = option.getKey();
        if (!known.contains(name)
            && !SOLRS_OWN.contains(name)
            && StatsField.Stat.forName(name) == null) {
          throw Refusal.of(
              "%s has no option '%s'; it takes %s"
                  .formatted(user, name, known.isEmpty() ? "none" : known));
        }
      }
    }
    for (Map.Entry<String, String[]> parameter : request.getParams()) {
      String name = parameter.getKey();
      if (name.startsWith(PREFIX)
          && !name.startsWith(FOR_SHARDS)
          && !name.equals(PREFIX + CHECK)
          && !OF_SEARCH.contains(name.substring(PREFIX.length()))
          && !isMentioned("$" + name)) {
        throw Refusal.of("%s is no option; '%s' starts only %s".formatted(name, PREFIX, OF_SEARCH));
      }
    }
  }

  /** Whether the value of any parameter of the request has this text in it. */
  public boolean isMentioned(String text) {
    return request.getParams().stream()
        .flatMap(parameter -> Arrays.stream(parameter.getValue()))
        .anyMatch(value -> value != null && value.contains(text));
  }

  /** The option's value among the local parameters alone. */
  public @Nullable String getLocal(String name) {
    return local == null ? null : local.get(name);
  }

  /** Every value of an option; none if it is not given. */
  public List<String> all(String name) {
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
    String alias = getLocal(ReRankQParserPlugin.RERANK_DOCS);
    if (alias != null && getLocal(DEPTH) != null) {
      throw Refusal.of("reRankDocs is another name for depth: give only one of them");
    }
    String name = alias == null ? DEPTH : ReRankQParserPlugin.RERANK_DOCS;
    String value = alias == null ? get(DEPTH) : alias;
    try {
      return value == null ? otherwise : Limits.checkDepth(Integer.parseInt(value.strip()));
    } catch (IllegalArgumentException e) {
      throw Refusal.of(name + "=" + value + " is not a whole number from 1 to " + Limits.DEPTH);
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

  /** An option that is true or false. */
  public boolean flag(String name, boolean otherwise) {
    String value = get(name);
    try {
      return value == null ? otherwise : StrUtils.parseBool(value);
    } catch (SolrException e) {
      throw Refusal.of(name + "=" + value + " is neither true nor false");
    }
  }

  /** The body of the query. In {@code sense.body} nothing is syntax, not even Solr's macros. */
  public String body() {
    String typed = request.getOriginalParams().get(PREFIX + BODY);
    if (typed != null && typed.contains("${")) {
      Requests.set(request, PREFIX + BODY, typed);
    }
    return get(BODY, "");
  }

  /** The number that the text spells, or NaN. */
  public static float number(String text) {
    return NumberUtils.toFloat(text, Float.NaN);
  }
}
