package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.GUITAR_AGAIN;
import static io.senserank.solr.posting.Poster.SKY;
import static io.senserank.solr.posting.Poster.change;
import static io.senserank.solr.posting.Poster.question;
import static io.senserank.solr.posting.Poster.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What the posting check does on any Solr. Of two shards, "a" and "b" are on different ones. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class DuplicateCheckContract {
  LocalSolr solr;
  Poster forum;

  abstract LocalSolr start() throws IOException;

  /** The manual's filter for this kind of Solr. */
  abstract String withoutCopies();

  @BeforeAll
  void createForum() throws Exception {
    solr = start();
    forum = new Poster(solr.create("forum", Poster.configset()));
  }

  @AfterAll
  void stop() throws IOException {
    solr.close();
  }

  @BeforeEach
  void empty() throws Exception {
    forum.solr().deleteByQuery("*:*");
  }

  @Test
  void marksADuplicateOfAnUncommittedQuestionAndSaysSo() throws Exception {
    forum.post(question("a", GUITAR));
    forum.post(question("c", SKY));
    NamedList<Object> response = forum.post(question("b", GUITAR_AGAIN));

    float score = (Float) forum.get("b").get("duplicate_score");
    assertThat(score).isBetween(0.5f, 1f);
    Map<String, Object> mark = Map.of("duplicate_of", "a", "duplicate_score", score);
    assertThat(forum.get("b").entrySet()).containsAll(mark.entrySet());
    assertThat(response.get("duplicateCheck")).isEqualTo(Map.of("marked", Map.of("b", mark)));
    assertThat(forum.originalOf("a")).isNull();
    assertThat(forum.originalOf("c")).isNull();
  }

  @Test
  void aPlainUpdateIsNotChecked() throws Exception {
    assertThat(forum.load(question("a", GUITAR), question("b", GUITAR)).get("duplicateCheck"))
        .isNull();
    assertThat(forum.originalOf("b")).isNull();
  }

  @Test
  void aConfigurationOfVersion020StillChecksEveryAdd() throws Exception {
    Configset released =
        Configset.shipped()
            .replace(Configset.SCHEMA, "<field name=\"not_duplicate_of.*", "")
            .replace(Configset.SCHEMA, "stored=\"false\" docValues=\"true\"", "stored='true'")
            .withSchema("<field name='views' type='pint' indexed='false' stored='false'/>")
            .replace(
                Configset.CONFIG,
                "<processor class=\"io.senserank.solr.KeepDecisions.*",
                """
                <processor class="io.senserank.solr.DuplicateCheckProcessorFactory">
                  <str name="field">question</str>
                </processor>
                """);
    Poster old = new Poster(solr.create("released", released));
    old.send(
        Map.of("sense.check", "false"),
        with(question("a", GUITAR), "views", 1),
        question("b", GUITAR));
    assertThat(old.originalOf("b")).isNull();

    old.send(Map.of("update.partial.requireInPlace", "true"), change("a", "views", "inc", 1));
    old.load(question("a", GUITAR), question("b", GUITAR));
    assertThat(old.originalOf("a")).isNull();
    assertThat(old.originalOf("b")).isEqualTo("a");
    old.load(change("b", "duplicate_of", "set", null));
    assertThat(old.originalOf("b")).isNull();
  }

  @Test
  void theManualsFilterHidesOnlyCopiesWhoseOriginalExists() throws Exception {
    forum.post(
        question("a", GUITAR), question("b", GUITAR), question("c", SKY), question("d", SKY));
    forum.solr().deleteByQuery("id:c");
    forum.solr().commit();

    SolrQuery all = new SolrQuery("*:*").addFilterQuery(withoutCopies());

    assertThat(Files.readString(Path.of("docs/duplicates.md")))
        .contains(withoutCopies().replace("forum", "questions"));
    assertThat(forum.ids(all)).containsExactlyInAnyOrder("a", "d");
  }

  @Test
  void seesEarlierQuestionsOfTheSameBatch() throws Exception {
    forum.post(
        question("a", GUITAR), question("b", SKY), question("c", SKY), question("d", GUITAR));

    assertThat(forum.originalOf("c")).isEqualTo("b");
    assertThat(forum.originalOf("d")).isEqualTo("a");
  }

  @Test
  void seesUncommittedQuestionsThatSkippedTheCheck() throws Exception {
    forum.post(question("first", "Where can I buy a piano?"));
    forum.load(question("a", GUITAR), question("copy", GUITAR));
    forum.post("plain", question("b", SKY));
    forum.post(question("c", GUITAR_AGAIN), question("d", SKY));

    assertThat(forum.originalOf("copy")).isNull();
    assertThat(forum.originalOf("c")).isIn("a", "copy");
    assertThat(forum.originalOf("d")).isEqualTo("b");
  }

  @Test
  void forgetsDeletedAndRewrittenQuestions() throws Exception {
    forum.post(question("a", GUITAR), question("b", SKY));
    forum.solr().commit();
    forum.solr().deleteById("b");
    forum.post(
        question("a", "Where can I buy a piano?"), question("c", GUITAR), question("d", SKY));

    assertThat(forum.originalOf("c")).isNull();
    assertThat(forum.originalOf("d")).isNull();
  }

  @Test
  void reindexingInAnyOrderKeepsTheOriginal() throws Exception {
    forum.post(question("b", GUITAR), question("a", GUITAR_AGAIN));
    forum.solr().commit();
    forum.post(question("a", GUITAR_AGAIN), question("b", GUITAR));

    assertThat(forum.originalOf("a")).isEqualTo("b");
    assertThat(forum.originalOf("b")).isNull();
  }

  @Test
  void anOriginalThatComesBackMakesNoCycle() throws Exception {
    forum.post(question("a", GUITAR), question("b", GUITAR_AGAIN), question("c", GUITAR_AGAIN));
    forum.solr().deleteById("a");
    forum.post(question("a", GUITAR));

    assertThat(forum.originalOf("b")).isEqualTo("a");
    assertThat(forum.originalOf("a")).isNull();
  }

  @Test
  void anAtomicUpdateOfTheTextIsCheckedAgain() throws Exception {
    forum.post(question("a", GUITAR), question("b", SKY));

    forum.post(change("b", "question", "set", GUITAR_AGAIN));
    assertThat(forum.originalOf("b")).isEqualTo("a");
    forum.post(change("b", "votes_i", "inc", 1));
    assertThat(forum.originalOf("b")).isEqualTo("a");
    forum.post(change("b", "question", "set", SKY));
    assertThat(forum.get("b").getFieldNames()).doesNotContain("duplicate_of", "duplicate_score");
  }

  @Test
  void anEditNeverPointsToAYoungerQuestion() throws Exception {
    forum.load(question("a", SKY));
    forum.post(question("b", GUITAR));
    forum.post(change("a", "votes_i", "inc", 1));
    forum.post(change("a", "question", "set", GUITAR));

    assertThat(forum.get("a").get("question")).isEqualTo(GUITAR);
    assertThat(forum.originalOf("a")).isNull();
  }

  @Test
  void aCopiedCollectionKeepsItsAges() throws Exception {
    forum.post(
        with(question("a", GUITAR), "first_posted", 2),
        with(question("b", GUITAR), "first_posted", 1));

    assertThat(forum.originalOf("b")).isNull();
    assertThat(forum.get("b").get("first_posted")).isEqualTo(1L);
  }

  @Test
  void neverPointsOutsideItsScope() throws Exception {
    forum.post(
        "forum", with(question("a", GUITAR), "forum_s", "${x} OR *"), question("none", GUITAR));
    forum.solr().commit();
    forum.post(
        "forum",
        with(question("b", GUITAR), "forum_s", "x"),
        with(question("c", GUITAR), "forum_s", "${x} OR *"),
        with(question("d", GUITAR), "forum_s", "y"),
        question("e", GUITAR));

    assertThat(forum.originalOf("none")).isNull();
    assertThat(forum.originalOf("b")).isNull();
    assertThat(forum.originalOf("c")).isEqualTo("a");
    assertThat(forum.originalOf("d")).isNull();
    assertThat(forum.originalOf("e")).isEqualTo("none");
    forum.post("forum", change("c", "forum_s", "set", "z"), change("d", "forum_s", "set", "x"));
    assertThat(forum.originalOf("c")).isNull();
    assertThat(forum.originalOf("d")).isEqualTo("b");
  }

  @Test
  void aNumberInDocValuesCanBeTheScope() throws Exception {
    forum.load(with(question("a", GUITAR), "tenant", 7));
    forum.post(
        "tenant",
        with(question("b", GUITAR), "tenant", "007"),
        with(question("c", GUITAR), "tenant", 8),
        question("d", GUITAR));

    assertThat(forum.originalOf("b")).isEqualTo("a");
    assertThat(forum.originalOf("c")).isNull();
    assertThat(forum.originalOf("d")).isNull();
  }

  @Test
  void aRefusalSaysWhichQuestionsWereStored() throws Exception {
    SolrInputDocument[] batch = {
      question("a", GUITAR), question("b", SKY), question("c", GUITAR_AGAIN), question("d", "Who?")
    };

    SolrException refusal =
        catchThrowableOfType(SolrException.class, () -> forum.post("refuse", batch));

    assertThat(refusal.code()).isEqualTo(409);
    assertThat(refusal).hasMessageContainingAll("c duplicates a", "stored before it: a, b");
    assertThat(refusal.getMetadata("stored")).isEqualTo("[\"a\",\"b\"]");
    assertThat(forum.solr().getById(List.of("a", "b", "c", "d")))
        .extracting(document -> document.get("id"))
        .containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void reindexingAKnownDuplicateIsNotRefused() throws Exception {
    forum.post(question("a", GUITAR), question("b", GUITAR));
    forum.post("refuse", question("b", GUITAR));

    assertThat(forum.originalOf("b")).isEqualTo("a");
  }

  @Test
  void theThresholdIsASetting() throws Exception {
    forum.post("exact", question("a", GUITAR), question("b", GUITAR_AGAIN), question("c", GUITAR));

    assertThat(forum.originalOf("b")).isNull();
    assertThat(forum.originalOf("c")).isEqualTo("a");
  }

  @Test
  void anyValueOfACopiedFieldCanMatch() throws Exception {
    forum.load(new SolrInputDocument("id", "a", "title_ss", SKY, "title_ss", GUITAR));
    forum.post("wordings", new SolrInputDocument("id", "b", "title_ss", "Who invented tea?"));
    forum.post("wordings", change("b", "title_ss", "add", GUITAR_AGAIN));

    assertThat(forum.originalOf("b")).isEqualTo("a");
  }

  @Test
  void anUpdateOfOneSourceKeepsTheMarkThatAnotherEarned() throws Exception {
    forum.load(new SolrInputDocument("id", "a", "body_s", GUITAR));
    forum.load(new SolrInputDocument("id", "b", "title_ss", SKY, "body_s", GUITAR_AGAIN));
    forum.post("wordings", change("b", "title_ss", "set", "Who invented tea?"));
    assertThat(forum.originalOf("b")).isEqualTo("a");
    forum.post("wordings", change("b", "body_s", "set", SKY));
    assertThat(forum.originalOf("b")).isNull();
  }

  @Test
  void anUpdateInPlaceKeepsTheFieldsThatAreNotStored() throws Exception {
    forum.load(with(with(question("a", GUITAR), "hidden", "kept"), "views", 1));
    forum.post(change("a", "views", "inc", 1));
    forum.solr().commit();
    assertThat(forum.solr().query(new SolrQuery("hidden:kept AND views:2")).getResults())
        .hasSize(1);
  }

  @Test
  void aLongPostIsCheckedByItsOpeningAndAnEmptyOneIsStored() throws Exception {
    String story = "The printer jams on every second page. ".repeat(1000);

    NamedList<Object> response =
        forum.post(
            question("a", story),
            question("b", story),
            question("c", ""),
            new SolrInputDocument("id", "d"));

    assertThat(forum.originalOf("b")).isEqualTo("a");
    assertThat(forum.originalOf("d")).isNull();
    assertThat(response.get("duplicateCheck").toString())
        .contains("shortened")
        .doesNotContain("unchecked");
  }
}
