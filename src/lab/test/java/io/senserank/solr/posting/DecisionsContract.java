package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.GUITAR_AGAIN;
import static io.senserank.solr.posting.Poster.SKY;
import static io.senserank.solr.posting.Poster.change;
import static io.senserank.solr.posting.Poster.question;
import static io.senserank.solr.posting.Poster.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A moderator's decisions outlast every kind of update. */
abstract class DecisionsContract extends DuplicateCheckContract {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRejectedPairIsNeverMarkedAgainWhicheverPostSaysSo(boolean committed) throws Exception {
    forum.post(
        question("a", GUITAR), question("b", GUITAR), question("c", SKY), question("d", SKY));
    forum.load(
        change("b", "not_duplicate_of", "add-distinct", "a"),
        change("c", "not_duplicate_of", "add-distinct", "d"));
    assertThat(forum.originalOf("b")).isNull();
    if (committed) {
      forum.solr().commit();
    }

    forum.load(question("b", GUITAR), question("c", SKY));
    forum.post(
        question("a", GUITAR), question("b", GUITAR), question("c", SKY), question("d", SKY));
    forum.post("refuse", change("b", "question", "set", GUITAR_AGAIN));

    assertThat(forum.originalOf("b")).isNull();
    assertThat(forum.originalOf("d")).isNull();
    assertThat(forum.get("b").getFieldValues("not_duplicate_of")).containsExactly("a");
    assertThat(forum.get("c").getFieldValues("not_duplicate_of")).containsExactly("d");
    forum.post(question("e", GUITAR));
    forum.solr().commit();
    for (String id : List.of("a", "b", "c", "d")) {
      SolrQuery like = new SolrQuery().setRequestHandler("/duplicates").setParam("sense.like", id);
      assertThat(forum.ids(like)).isEqualTo(id.matches("a|b") ? List.of("e") : List.of());
    }
  }

  @Test
  void clearingAMarkRejectsThePairAndTheNextBestIsMarked() throws Exception {
    forum.post(question("a", GUITAR), question("c", GUITAR_AGAIN), question("b", GUITAR));
    forum.load(change("b", "duplicate_of", "set", null));
    assertThat(forum.get("b").getFieldNames()).doesNotContain("duplicate_of", "duplicate_score");

    forum.post(question("b", GUITAR));

    assertThat(forum.get("b").getFieldValues("not_duplicate_of")).containsExactly("a");
    assertThat(forum.originalOf("b")).isEqualTo("c");
  }

  @Test
  void aModeratorsMarkHasNoScoreAndOutlastsEditsAndResending() throws Exception {
    forum.post(question("a", GUITAR), question("c", SKY), question("b", GUITAR));
    forum.load(change("b", "duplicate_of", "set", "c"));
    forum.solr().commit();
    SolrQuery decided = new SolrQuery("duplicate_of:* -duplicate_score:*");
    assertThat(forum.ids(decided)).containsExactly("b");

    forum.load(question("b", GUITAR));
    assertThat(forum.post(question("b", GUITAR)).get("duplicateCheck")).isNull();
    forum.post(change("b", "question", "set", GUITAR_AGAIN));
    forum.load(with(with(question("b", GUITAR), "duplicate_of", "a"), "duplicate_score", 1));
    forum.solr().commit();

    assertThat(forum.originalOf("b")).isEqualTo("c");
    assertThat(forum.ids(decided)).containsExactly("b");
  }

  @Test
  void aMarkThatTheClientSendsIsAModeratorsUnlessItHasAScore() throws Exception {
    forum.post(
        question("a", GUITAR),
        with(question("b", GUITAR), "duplicate_of", "elsewhere"),
        with(with(question("c", SKY), "duplicate_of", "a"), "duplicate_score", 0.9));

    assertThat(forum.originalOf("b")).isEqualTo("elsewhere");
    assertThat(forum.originalOf("c")).isNull();
  }

  @Test
  void theLaterDecisionOnAPairWins() throws Exception {
    forum.post(question("a", GUITAR), with(question("b", SKY), "not_duplicate_of", "a"));

    forum.load(change("b", "duplicate_of", "set", "a"));
    assertThat(forum.get("b").getFieldValues("not_duplicate_of")).isNull();
    assertThat(forum.originalOf("b")).isEqualTo("a");
    forum.load(change("b", "not_duplicate_of", "add", "a"));
    assertThat(forum.originalOf("b")).isNull();
    forum.load(change("b", "not_duplicate_of", "remove", "a"));
    forum.post(question("b", GUITAR));
    assertThat(forum.originalOf("b")).isEqualTo("a");
  }

  @Test
  void aYoungerPostThatAModeratorMadeTheOriginalStaysUnmarked() throws Exception {
    forum.post(question("a", GUITAR), question("b", SKY), question("c", SKY));
    forum.load(change("a", "duplicate_of", "set", "c"), change("b", "duplicate_of", "set", "a"));

    forum.post(question("c", SKY));

    assertThat(forum.originalOf("c")).isNull();
  }

  @Test
  void noDecisionIsLostToAResendAtTheSameMoment() throws Exception {
    forum.load(question("a", GUITAR));
    List<Object> rejected = IntStream.range(0, 100).<Object>mapToObj(i -> "other" + i).toList();
    CompletableFuture<Void> moderator =
        CompletableFuture.runAsync(
            () -> rejected.forEach(id -> forum.load(change("a", "not_duplicate_of", "add", id))));
    while (!moderator.isDone()) {
      forum.load(question("a", GUITAR), question("a", GUITAR), question("a", GUITAR));
    }
    moderator.join();

    assertThat(forum.get("a").getFieldValues("not_duplicate_of")).isEqualTo(rejected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"keep-decisions", "plain"})
  void aVoteInPlaceLeavesABulkLoadedOriginalTheOlder(String chain) throws Exception {
    forum.post(chain, with(with(question("a", GUITAR), "views", 1), "hidden", "kept"));
    forum.post(chain, question("b", GUITAR));
    forum.solr().commit();
    forum.load(change("a", "views", "inc", 1));
    forum.solr().commit();
    assertThat(forum.ids(new SolrQuery("hidden:kept AND views:2"))).containsExactly("a");

    forum.post(question("a", GUITAR), question("b", GUITAR));

    assertThat(forum.originalOf("a")).isNull();
    assertThat(forum.originalOf("b")).isEqualTo("a");
  }

  @Test
  void anAtomicUpdateOfAChildIsNotChecked() throws Exception {
    forum.post(
        question("a", GUITAR), with(question("b", SKY), "replies", question("b!1", "Who knows?")));
    SolrInputDocument edit = with(change("b!1", "question", "set", GUITAR), "_root_", "b");

    assertThat(forum.post(edit).get("duplicateCheck")).isNull();
    forum.solr().commit();

    SolrDocument child = forum.solr().query(new SolrQuery("id:\"b!1\"")).getResults().get(0);
    assertThat(Map.copyOf(child)).containsEntry("question", GUITAR);
    assertThat(child.getFieldNames()).doesNotContain("duplicate_of", "first_posted");
  }
}
