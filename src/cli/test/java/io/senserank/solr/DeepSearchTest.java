package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import io.senserank.SenseRank;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The measures {@code deep} and {@code deep_duplicate} over HTTP, among the sample questions. */
@Tag("encoder")
class DeepSearchTest {
  private static final String QUESTION = "My dog keeps barking whenever I leave the house";
  private static final String REWORDED = "Dog barks all the time when left home alone";
  private static final String TEXT = "text=" + REWORDED;
  private static final String BODY = "It starts a minute after I have gone, the neighbours say.";

  private static LocalSolr local;
  private static Endpoint solr;

  @BeforeAll
  static void start() throws Exception {
    local = LocalSolr.standalone();
    Configset checking =
        Configset.shipped()
            .replace(
                Configset.CONFIG,
                "<str name=\"onDuplicate\">mark</str>",
                "<str name=\"measure\">deep_duplicate</str>");
    Indexer.index(local.create("site", checking), TextFile.read(ProductFiles.sampleQuestions()));
    solr = new Endpoint(local.url() + "/site");
    solr.update(
            List.of(
                Map.of("id", "dog", "question", QUESTION),
                Map.of("id", "post", "question", "Parrot screams while I am out", "body", BODY)))
        .ok();
  }

  @AfterAll
  static void stop() throws Exception {
    local.close();
  }

  @Test
  void onlyTheBestBySenseMoveAndTheRestKeepTheirOrder() {
    Endpoint search = solr.with("q=What is the best way to learn how to cook?", "rows=100");
    List<String> bySense = search.ask("/similar").ids();
    List<String> deep = search.ask("/similar", "sense.measure=deep").ids();
    assertThat(deep).hasSizeGreaterThan(20).hasSameElementsAs(bySense).isNotEqualTo(bySense);
    assertThat(deep.subList(20, deep.size())).isEqualTo(bySense.subList(20, deep.size()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"deep", "deep_duplicate"})
  void withoutContextBothParsersAndTheFunctionGiveTheLibrarysScore(String measure) {
    Endpoint pair = solr.with(TEXT, "sense.measure=" + measure, "sense.context=false");
    assertThat(
            List.of(
                pair.select("q={!sense f=question v=$text}"),
                pair.select("q=question:dog", "rq={!sense_rerank f=question v=$text}"),
                pair.select("q={!func}sense(question,$text)", "fq=id:dog")))
        .extracting(answer -> answer.scores().get("dog"))
        .containsOnly(SenseRank.bundled().withMeasure(measure).score(REWORDED, QUESTION));
  }

  @ParameterizedTest
  @ValueSource(strings = {"deep", "deep_duplicate"})
  void theReasonsAddUpToEachHitsScoreAndShowTheEncodersPart(String measure) {
    JsonNode hits =
        solr.select(
                "q={!sense f=question bodyField=body}My parrot is loud when nobody is at home",
                "sense.body=The people next door complain about how it shrieks.",
                "sense.measure=" + measure,
                "fl=id,score,why:[sense]",
                "rows=30")
            .docs();
    assertThat(hits.get(0).get("id").asText()).isEqualTo("post");
    assertThat(hits.get(0).at("/why/contributions/sentence encoder").asDouble()).isPositive();
    assertThat(hits.get(0).at("/why/features/cosine").asDouble()).isBetween(0.5, 1.0);
    for (JsonNode hit : hits) {
      assertThat(Streams.stream(hit.at("/why/contributions")).mapToDouble(JsonNode::asDouble).sum())
          .isCloseTo(hit.get("score").asDouble(), within(0.005));
    }
  }

  @Test
  void theCheckMarksARewordingAndNotALookAlikeAndARejectionHolds() {
    String check = "/update?processor=check-duplicates&commit=true";
    for (Map.Entry<String, String> post :
        List.of(
            Map.entry("first", "How do I stop my laptop from overheating while I play games?"),
            Map.entry("again", "My laptop overheats during gaming, how can I prevent that?"),
            Map.entry("other", "How do I stop my laptop from overheating while I play music?"))) {
      solr.post(check, List.of(Map.of("id", post.getKey(), "question", post.getValue()))).ok();
    }
    assertThat(solr.select("q=duplicate_of:first").ids()).containsExactly("again");
    Endpoint alike = solr.with("sense.like=again", "sense.measure=deep_duplicate");
    assertThat(alike.ask("/duplicates").ids()).contains("first");
    solr.update(List.of(Map.of("id", "again", "not_duplicate_of", Map.of("add", "first")))).ok();
    assertThat(alike.ask("/duplicates").ids()).doesNotContain("first");
  }

  @Test
  void aQuestionThatWasAskedThirtyTimesHasThirtyDuplicates() {
    List<Map<String, String>> askings = new ArrayList<>();
    for (String opening :
        List.of("How do I", "How can I", "How should I", "How to", "How do you")) {
      for (String verb : List.of("descale", "really descale")) {
        Stream.of("a kettle", "my kettle", "the kettle")
            .map(object -> String.join(" ", opening, verb, object))
            .forEach(text -> askings.add(Map.of("id", text, "question", text)));
      }
    }
    solr.update(askings).ok();
    assertThat(
            solr.ask(
                    "/duplicates",
                    "q=How could I descale a kettle?",
                    "sense.measure=deep_duplicate")
                .found())
        .isEqualTo(30);
  }
}
