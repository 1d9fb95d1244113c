package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The collection of the contract tests: the sample questions, spread over three forums. */
public final class Forum {
  public static final String TEXT = "How can I purchase an inexpensive automobile?";
  public static final String SENSE = "q={!sense}" + TEXT;

  /** Matches far more questions than a small depth covers. */
  public static final String BROAD =
      "best way to get a cheap good new car, phone, job, money or file";

  private static final String SCHEMA =
      """
      <field name="wordings" type="sense_en" multiValued="true"/>
      <field name="unstored" type="sense_en" stored="false"/>
      <field name="secret" type="sense_en" stored="false"/>
      <field name="_root_" type="string" indexed="true" stored="false"/>
      <copyField source="question" dest="unstored"/>
      """;

  private static final String CONFIG =
      """
      <requestHandler name="/public" class="solr.SearchHandler">
        <lst name="defaults"><str name="df">question</str></lst>
        <lst name="appends"><str name="fq">-forum_s:f1</str></lst>
      </requestHandler>
      <requestHandler name="/fixed" class="solr.SearchHandler">
        <lst name="invariants">
          <str name="defType">sense</str>
          <str name="df">question</str>
          <str name="fq">-forum_s:f1</str>
        </lst>
      </requestHandler>
      """;

  static final String SOLR_SETTINGS = "<int name=\"indexSearcherExecutorThreads\">2</int>";

  private Forum() {}

  static Configset configset() throws IOException {
    String warmed = "{\"props\": {\"query\": {\"filterCache\": %1$s, \"queryResultCache\": %1$s}}}";
    return Configset.shipped()
        .withSchema(SCHEMA)
        .withConfig(CONFIG)
        .withFile("configoverlay.json", warmed.formatted("{\"autowarmCount\": 8}"));
  }

  /** By id: {@code q1} is in forum {@code f1} with 1 vote, {@code q3} in {@code f0} with 3. */
  public static Map<String, String> questions() {
    try {
      Map<String, String> questions = new LinkedHashMap<>();
      for (Entry entry : TextFile.read(ProductFiles.sampleQuestions())) {
        questions.put(entry.id(), entry.text());
      }
      return questions;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int votes(String id) {
    return Integer.parseInt(id.substring(1));
  }

  public static String forumOf(String id) {
    return "f" + votes(id) % 3;
  }

  /** Indexes the questions in several segments. */
  static void fill(Endpoint solr) {
    List<Map<String, Object>> documents = new ArrayList<>();
    questions()
        .forEach(
            (id, text) ->
                documents.add(
                    Map.of(
                        "id",
                        id,
                        "question",
                        text,
                        "plain_t",
                        text,
                        "forum_s",
                        forumOf(id),
                        "votes_i",
                        votes(id))));
    documents.add(Map.of("id", "q9000", "forum_s", "f0", "votes_i", 9000));
    Lists.partition(documents, 120).forEach(batch -> solr.update(batch).ok());
  }

  /** What the library gives the text against a question. */
  public static float score(String measure, String text, String id) {
    return SenseRank.bundled().withMeasure(measure).score(text, questions().get(id));
  }

  public static void assertNeverRise(Answer answer) {
    assertThat(List.copyOf(answer.scores().values()))
        .isSortedAccordingTo(Comparator.reverseOrder());
  }
}
