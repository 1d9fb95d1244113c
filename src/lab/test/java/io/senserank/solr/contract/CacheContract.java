package io.senserank.solr.contract;

import static io.senserank.solr.Forum.BROAD;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.solr.Endpoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No cache confuses two requests: a cached answer equals an uncached one. */
interface CacheContract extends Deployment {
  /** For each parameter, its usual value and then others. {@code $t} is the text. */
  List<List<String>> PARAMETERS =
      List.of(
          List.of(
              "t=cheap new car or pho",
              "t=reset my password",
              "t=car new cheap or pho",
              "t=cheap new car. Or pho"),
          List.of("sense.f=question", "sense.f=question,body", "sense.f=question^3,body"),
          List.of("sense.measure=sense", "sense.measure=duplicate", "sense.measure=kernel"),
          List.of("sense.body=", "sense.body=It must have four doors."),
          List.of("sense.bodyField=", "sense.bodyField=unstored"),
          List.of("sense.context=true", "sense.context=false"),
          List.of("sense.partial=false", "sense.partial=true"),
          List.of("sense.depth=30", "sense.depth=2"),
          List.of("min=0", "min=0.3"),
          List.of("like=q1", "like=q2"),
          List.of("pre=*:*", "pre=forum_s:f1"),
          List.of("votes=0", "votes=100"),
          List.of("sense.excludeTags=none", "sense.excludeTags=own"),
          List.of("own=*:*", "own=forum_s:f2"),
          List.of("weight=1", "weight=7"),
          List.of("operator=add", "operator=multiply"),
          List.of("factor=1", "factor=votes_i"));

  /** {@code $main} and {@code $filter} become the query and a filter. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "main={!sense minScore=$min boost=$factor bf=$weight v=$t}",
        "main={!sense body='' like=$like preFilter=$pre}",
        "main={!func}sense($sense.f,$t)",
        "filter={!sense minScore=$min v=$t}",
        "filter={!frange l=0.2}sense($sense.f,$t)",
        "sort=sense($sense.f,$t) desc,id asc",
        "sort=sum(1,sense($sense.f,$t)) desc,id asc",
        "sort=query($byText) desc,id asc",
        "sort=query($byDocument) desc,id asc",
        "rq={!sense_rerank reRankWeight=$weight reRankOperator=$operator v=$t}",
        "rq={!sense_rerank body='' like=$like}",
        "fl=id,own:[sense v=$t],f:sense($sense.f,$t)"
      })
  default void aCachedAnswerEqualsAnUncachedOneWhateverTheParameters(String use) {
    Set<JsonNode> answers = new HashSet<>();
    for (List<String> choice : choices()) {
      Endpoint search =
          forum()
              .with(use)
              .with(choice.toArray(String[]::new))
              .with(
                  "main=" + BROAD,
                  "filter=*:*",
                  "byText={!sense minScore=$min v=$t}",
                  "byDocument={!sense body='' like=$like preFilter='{!frange l=$votes}votes_i'}",
                  "sort=score desc,id asc",
                  "rows=5",
                  use.startsWith("main={!sense") ? "fl=id,score,[sense]" : "fl=id,score");
      JsonNode uncached = response(search, false);
      assertThat(response(search, true)).as("%s", choice).isEqualTo(uncached);
      answers.add(uncached);
    }
    assertThat(answers).hasSizeGreaterThan(3);
  }

  private static JsonNode response(Endpoint search, boolean cached) {
    // Solr would join the values of a parameter that a local parameter refers to.
    Map<String, String> once = new LinkedHashMap<>();
    search.shared().forEach(param -> once.putIfAbsent(param.split("=", 2)[0], param));
    if (once.get("main").contains("preFilter") || once.get("sort").contains("byDocument")) {
      once.remove("sense.excludeTags");
    }
    return new Endpoint(search.url(), List.copyOf(once.values()))
        .select(
            "q={!query cache=" + cached + " v=$main}",
            "fq={!query cache=" + cached + " v=$filter}",
            "fq={!query tag=own v=$own}")
        .ok()
        .get("response");
  }

  /** The usual values, then each other value alone, and then some random mixtures. */
  private static List<List<String>> choices() {
    List<String> usual = PARAMETERS.stream().map(values -> values.get(0)).toList();
    Set<List<String>> choices = new LinkedHashSet<>();
    for (int i = 0; i < PARAMETERS.size(); i++) {
      for (String value : PARAMETERS.get(i)) {
        List<String> choice = new ArrayList<>(usual);
        choice.set(i, value);
        choices.add(choice);
      }
    }
    Random random = new Random(1);
    for (int i = 0; i < 3; i++) {
      choices.add(
          PARAMETERS.stream().map(values -> values.get(random.nextInt(values.size()))).toList());
    }
    return List.copyOf(choices);
  }
}
