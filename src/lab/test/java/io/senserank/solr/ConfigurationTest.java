package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import io.senserank.solr.version.SupportedSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Settings of the field type and the reranker, right and wrong. */
class ConfigurationTest {
  private static final String TYPE =
      "<fieldType name=\"t\" class=\"io.senserank.solr.SenseField\" ";
  private static final String FIELD = "<field name=\"title\" type=\"t\"/>";
  private static final AtomicInteger CORES = new AtomicInteger();
  private static LocalSolr solr;

  @BeforeAll
  static void start() throws IOException {
    solr = LocalSolr.standalone();
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "language=\"tlh\"/>|no language 'tlh'",
        "lexicon=\"absent.lexicon\"/>|absent.lexicon does not exist",
        "lexicon=\"solrconfig.xml\"/>|solrconfig.xml is not a SenseRank lexicon",
        "lexikon=\"x\"/>|lexikon",
        "docValues=\"true\"/>|'title' needs",
        "indexed=\"false\"/>|'title' needs",
        "><analyzer><tokenizer name=\"standard\"/></analyzer></fieldType>|remove <analyzer>"
      })
  void aWrongFieldTypeStopsTheCoreByName(String settings, String message) {
    assertThatThrownBy(() -> create(Configset.shipped().withSchema(TYPE + settings + FIELD)))
        .hasMessageContaining(message);
  }

  @Test
  void aWrongSettingOfTheRerankerStopsTheCoreByName() {
    String parser =
        """
        <queryParser name="other" class="io.senserank.solr.SenseRerankQParserPlugin">
          <str name="lexicon">absent.lexicon</str>
        </queryParser>
        """;
    assertThatThrownBy(() -> create(Configset.shipped().withConfig(parser)))
        .hasMessageContaining("absent.lexicon does not exist");
  }

  @Test
  void aFailedReloadLeavesTheOldLexiconServing() throws Exception {
    Path file = solr.home().resolve("site.lexicon");
    LexiconArchive.copyOf(Lexicons.inUserCache().bundled()).write(file);
    solr.create(
        "site", Configset.shipped().withSchema(TYPE + "lexicon=\"site.lexicon\"/>" + FIELD));
    Endpoint site = new Endpoint(solr.url() + "/site");
    site.update(List.of(Map.of("id", "1", "title", "buy a car"))).ok();

    Files.writeString(file, "half a copy");
    assertThatThrownBy(() -> solr.reload("site")).hasMessageContaining("site");
    assertThat(site.select("q={!sense f=title measure=duplicate}purchase an automobile").ids())
        .containsExactly("1");
    assertThat(solr.home().resolve("senserank-lexicons")).isNotEmptyDirectory();
  }

  @Test
  void aPopulatedFieldWhoseTypeWasChangedSaysToReindex() throws Exception {
    Endpoint core =
        create(Configset.shipped().withSchema("<field name=\"title\" type=\"text_en\"/>"));
    core.update(List.of(Map.of("id", "1", "title", "car"))).ok();
    core.post("/schema", Map.of("replace-field", Map.of("name", "title", "type", "sense_en"))).ok();
    assertThat(core.select("q={!sense f=title}car").refusal()).contains("'title'", "reindex");
  }

  @Test
  void anIndexOfRelease020AnswersPostSearches() throws Exception {
    Path index = Files.createDirectories(solr.home().resolve("old/data")).resolve("index");
    PathUtils.copyDirectory(Path.of("test-index/format-2/index"), index);
    String fields =
        """
        <field name="one" type="sense_en"/>
        <field name="many" type="sense_en" multiValued="true" stored="false"/>
        """;
    solr.create("old", Configset.shipped().withSchema(fields));
    Endpoint old =
        new Endpoint(solr.url() + "/old").with("df=one", "fl=score,why:[sense]", "rows=1");
    for (String bodyField : List.of("sense.bodyField=many", "sense.bodyField=body")) {
      JsonNode hit =
          old.ask("/similar", "q=Purchasing an automobile", "sense.body=I want a car.", bodyField)
              .docs()
              .get(0);
      assertThat(Answer.quoted("How do I buy a car?", hit.at("/why/passage")))
          .isEqualTo("How do I buy a car");
      assertThat(hit.get("score").floatValue())
          .isPositive()
          .isEqualTo(hit.at("/why/score").floatValue());
    }
  }

  @Test
  void aBodyFieldWithAnotherLexiconIsRefused() throws Exception {
    Path small = Path.of("test-index/format-2/small.lexicon").toAbsolutePath();
    Endpoint core =
        create(Configset.shipped().withSchema(TYPE + "lexicon=\"" + small + "\"/>" + FIELD));
    assertThat(core.select("q={!sense bodyField=title}car").refusal())
        .contains("bodyField=title has another language or lexicon");
  }

  @Test
  void filtersFromAParameterSetHideADocumentFromLike() throws Exception {
    Endpoint core =
        create(
            Configset.shipped()
                .withConfig(
                    "<requestHandler name=\"/own\" class=\"solr.SearchHandler\" useParams=\"own\"/>")
                .withFile(
                    "params.json",
                    "{\"params\": {\"own\": {\"_appends_\": {\"fq\": \"user_s:${user}\"}}}}"));
    core.update(
            List.of(
                Map.of("id", "1", "question", "car", "user_s", "a"),
                Map.of("id", "2", "question", "car", "user_s", "a")))
        .ok();
    Endpoint like = core.with("q={!sense f=question like=1}");
    assertThat(like.ask("/own", "user=a", "json={filter: 'id:2'}").ids()).containsExactly("2");
    assertThat(like.ask("/own", "user=b").refusal()).contains("like=1");
    assertThat(like.select("useParams=own", "user=b").refusal()).contains("like=1");
  }

  @ParameterizedTest
  @CsvSource({"8,11", "9,10", "11,0"})
  void anotherLuceneIsRefusedWithTheSupportedRange(int major, int minor) {
    assertThatThrownBy(() -> SupportedSolr.check(9, major, minor))
        .hasMessageContainingAll("Solr 9.7 to 10", "Lucene " + major + "." + minor);
  }

  private static Endpoint create(Configset configset) throws Exception {
    String name = "core" + CORES.incrementAndGet();
    solr.create(name, configset);
    return new Endpoint(solr.url() + "/" + name);
  }
}
