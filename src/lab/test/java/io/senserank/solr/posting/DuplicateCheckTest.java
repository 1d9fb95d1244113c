package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import io.senserank.solr.Endpoint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuplicateCheckTest extends ConcurrentPostingContract {
  @Override
  LocalSolr start() throws IOException {
    return LocalSolr.standalone();
  }

  @Override
  String withoutCopies() {
    return "-{!join from=id to=duplicate_of v=*:*}";
  }

  @Test
  void aBatchWritesNoSegmentForEachPost() throws Exception {
    forum.post(
        IntStream.range(0, 8)
            .mapToObj(i -> question("q" + i, GUITAR))
            .toArray(SolrInputDocument[]::new));
    forum.solr().commit();

    GenericSolrRequest list =
        new GenericSolrRequest(METHOD.GET, "/admin/segments").setRequiresCollection(true);
    assertThat((Map<?, ?>) forum.solr().request(list).get("segments")).hasSize(1);
    assertThat(forum.originalOf("q7")).isEqualTo("q0");
  }

  @Test
  void aRequestOfSeveralBatchesStillSeesItsFirstQuestion() throws Exception {
    forum.post(
        IntStream.rangeClosed(0, 1200)
            .mapToObj(i -> question("q" + i, i % 1200 == 0 ? GUITAR : "word" + i))
            .toArray(SolrInputDocument[]::new));

    assertThat(forum.originalOf("q1200")).isEqualTo("q0");
  }

  @Test
  void seesUncommittedQuestionsAcrossAReload() throws Exception {
    forum.post(question("a", GUITAR));
    solr.reload("forum");
    forum.post(question("b", GUITAR));

    assertThat(forum.originalOf("b")).isEqualTo("a");
  }

  @Test
  void aQuestionThatSolrDropsIsNoOriginal() throws Exception {
    UpdateRequest request = new UpdateRequest();
    request.add(Poster.with(question("absent", GUITAR), "_version_", 1));
    request.add(Poster.with(question("wrong", GUITAR), "votes_i", "many"));
    request.add(question("b", GUITAR));
    request.setParam("failOnVersionConflicts", "false");
    request.setParam("processor", "check-duplicates,tolerant");
    assertThat(forum.solr().request(request).get("duplicateCheck")).isNull();
    assertThat(forum.originalOf("b")).isNull();
  }

  @Test
  void aProcessorBeforeTheCheckLearnsOfEachRefusalAtOnce() throws Exception {
    forum.post("tolerant", question("a", GUITAR), question("b", GUITAR), question("c", Poster.SKY));
    assertThat(forum.solr().getById(List.of("a", "b", "c")))
        .extracting(post -> post.get("id"))
        .containsExactly("a", "c");
  }

  /** The threshold is low, so that most posts have a score to compare. */
  @Test
  void aBatchAndSinglePostsGetTheScoresThatDuplicatesWithLikeGives() throws Exception {
    List<Entry> samples = new ArrayList<>(TextFile.read(ProductFiles.samplePosts()));
    samples.addAll(TextFile.read(ProductFiles.sampleQuestions()).subList(0, 20));
    Supplier<SolrInputDocument[]> posts =
        () -> samples.stream().map(Indexer::document).toArray(SolrInputDocument[]::new);
    Map<Object, Object> expected = new HashMap<>();
    Map<Object, Object> oneByOne = new HashMap<>();
    for (SolrInputDocument post : posts.get()) {
      oneByOne.putAll(marks(forum.post("lenient", post)));
      forum.solr().commit();
      SolrQuery like = new SolrQuery().setRequestHandler("/duplicates").setFields("id", "score");
      like.setParam("sense.like", (String) post.getFieldValue("id"));
      like.setParam("sense.depth", "20").setParam("sense.minScore", "0.001").setRows(1);
      for (SolrDocument best : forum.solr().query(like).getResults()) {
        expected.put(
            post.getFieldValue("id"),
            Map.of("duplicate_of", best.get("id"), "duplicate_score", best.get("score")));
      }
    }
    empty();

    assertThat(expected).hasSizeGreaterThan(20);
    assertThat(oneByOne).containsExactlyInAnyOrderEntriesOf(expected);
    assertThat(marks(forum.post("lenient", posts.get())))
        .containsExactlyInAnyOrderEntriesOf(expected);
  }

  private static Map<Object, Object> marks(NamedList<Object> response) {
    return response.get("duplicateCheck") instanceof Map<?, ?> report
        ? Map.copyOf((Map<?, ?>) report.get("marked"))
        : Map.of();
  }

  @Test
  void theDefaultChainCanNameTheCheck() throws Exception {
    Configset always =
        Configset.shipped()
            .replace(
                Configset.CONFIG,
                "default=\"true\"",
                "default='true' processor='check-duplicates'");
    Poster site = new Poster(solr.create("always", always));
    site.load(question("a", GUITAR), question("b", GUITAR));
    site.send(Map.of("sense.check", "false"), question("c", GUITAR));
    site.post(question("d", GUITAR));

    assertThat(site.originalOf("b")).isEqualTo("a");
    assertThat(site.originalOf("c")).isNull();
    assertThat(site.originalOf("d")).isEqualTo("a");
  }

  @Test
  void theHandlerForOtherCoresAnswersNobody() {
    Endpoint core = new Endpoint(solr.url() + "/forum");
    assertThat(core.ask("/sense-posts/question", "question={\"ids\": [\"a\"]}").status())
        .isEqualTo(403);
  }

  @ParameterizedTest
  @CsvSource({
    "id, minScore, 0.5, 'id'' to be a SenseField'",
    "question, scope, tags_ss, single-valued field 'tags_ss'",
    "question, scope, note, to be indexed or to have doc values",
    "question, minScore, high, not high",
    "question, bodyField, note, 'note'' to be a SenseField'",
    "question, depth, 0, from 1 to 10000",
    "question, onDuplicate, drop, mark or refuse",
    "question, treshold, 0.5, not treshold"
  })
  void aWrongSettingIsNamedWhenTheCoreLoads(String field, String name, String value, String problem)
      throws IOException {
    Configset wrong =
        Poster.configset().withConfig(Poster.chain("wrong", "field", field, name, value));

    assertThatThrownBy(() -> solr.create(name + "-" + value, wrong)).hasMessageContaining(problem);
  }
}
