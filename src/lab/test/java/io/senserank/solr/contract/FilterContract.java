package io.senserank.solr.contract;

import static io.senserank.solr.Forum.BROAD;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which filters apply before the cut. */
interface FilterContract extends Deployment {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "votes_i:[200 TO *]",
        "-votes_i:[* TO 199]",
        "{!cache=false}votes_i:[200 TO *]",
        "{!tag=v}votes_i:[200 TO *]",
        "{!frange l=200 cache=false cost=200}votes_i"
      })
  default void aFilterNeverEmptiesThePage(String filter) {
    Endpoint filtered = forum().with("fq=" + filter, "t=" + BROAD, "s={!sense depth=2 v=$t}");
    List<Answer> answers =
        List.of(
            filtered.select("q={!query v=$s}"),
            filtered.select("q={!bool must=$s}"),
            filtered.select("q={!boost b=2 v=$s}"),
            filtered.select("q=*:*", "fq={!query v=$s}"),
            filtered.select("q={!query v=$s}", "fq={!frange l=0 incl=false}query($s)"));
    for (Answer answer : answers) {
      assertThat(answer.ids()).hasSize(2 * shards()).allMatch(id -> Forum.votes(id) >= 200);
    }
    assertThat(filtered.select("q=" + BROAD, "rq={!sense_rerank depth=2 v=$t}").scores().values())
        .filteredOn(score -> score > 0)
        .hasSize(2 * shards());
  }

  @Test
  default void tagsAndPreFilterChooseTheFiltersBeforeTheCut() {
    Endpoint shallow = forum().with("q={!sense depth=5}" + BROAD, "rows=50");
    List<String> after =
        shallow.select().ids().stream().filter(id -> Forum.forumOf(id).equals("f1")).toList();
    Endpoint filtered = shallow.with("fq={!tag=a,b}forum_s:f1");
    List<String> before = filtered.select().ids();
    assertThat(before).hasSize(5 * shards()).isNotEqualTo(after);
    assertThat(filtered.select("sense.excludeTags=b").ids()).isEqualTo(after);
    assertThat(filtered.select("sense.includeTags=other").ids()).isEqualTo(after);
    assertThat(filtered.select("sense.preFilter=").ids()).isEqualTo(after);
    assertThat(filtered.select("sense.includeTags=x,a").ids()).isEqualTo(before);
    assertThat(shallow.select("sense.preFilter=forum_s:f1").ids()).isEqualTo(before);
  }

  @Test
  default void anExcludedFilterLeavesTheFacetsOfTheWholeSearch() {
    Endpoint faceted =
        forum().with("q={!sense}" + BROAD, "facet=true", "facet.field={!ex=f}forum_s");
    assertThat(
            faceted.select("fq={!tag=f}forum_s:f1", "sense.excludeTags=f").ok().get("facet_counts"))
        .isEqualTo(faceted.select().ok().get("facet_counts"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sense.excludeTags=none", "sense.excludeTags=f", "fq={!collapse field=votes_i}"})
  default void aShortPageOfARerankOpensTheLongOne(String filtering) {
    Endpoint solr =
        forum()
            .with(
                "q=" + BROAD,
                "rq={!sense_rerank depth=21 v=$q}",
                "fq={!tag=f}forum_s:f1",
                filtering);
    Answer page = solr.select("rows=20");
    Answer whole = solr.select("rows=500");
    assertThat(page.found()).isEqualTo(whole.found());
    assertThat(page.scores().values())
        .containsExactlyElementsOf(whole.scores().values().stream().limit(20).toList());
  }

  @Test
  default void aRerankCanFollowAFilterBySense() {
    Answer answer =
        forum()
            .select(
                "q=*:*",
                "t=" + BROAD,
                "fq={!sense depth=3 v=$t}",
                "rq={!sense_rerank depth=3 v=$t}");
    assertThat(answer.scores().values()).hasSize(3 * shards()).allMatch(score -> score > 0);
  }

  @Test
  default void aParentIsFoundByItsChildren() {
    Endpoint threads =
        holding(
                thread("a", "cars", "How do I buy a car?"),
                thread("b", "bikes", "Should I buy a bike or a car?"))
            .with(
                "parents=forum_s:*",
                "t=purchase an automobile",
                "q={!parent which=$parents score=max v=$s}");
    assertThat(threads.select("s={!sense v=$t}").scores())
        .containsEntry(
            "a", SenseRank.bundled().score("purchase an automobile", "How do I buy a car?"));
    Endpoint bikes = threads.with("fq=forum_s:bikes");
    assertThat(bikes.select("s={!sense v=$t}").refusal())
        .contains("{!child of=$parents filters=$fq}");
    assertThat(
            bikes
                .select("s={!sense depth=1 preFilter='{!child of=$parents filters=$fq}' v=$t}")
                .ids())
        .containsExactly("b");
    assertThat(bikes.select("s={!sense preFilter='' v=$t}").ids()).containsExactly("b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{!parent which=forum_s:* v=$s}",
        "{!child of=forum_s:* v=$s}",
        "{!join from=id to=id v=$s}",
        "{!join from=id to=id score=max v=$s}",
        "{!join from=id to=id method=topLevelDV v=$s}",
        "{!graph from=id to=id v=$s}",
        "{!filters v=$s}",
        "{!bool must='{!join from=id to=id v=$s}'}"
      })
  default void insideAnyJoinTheRequestsFiltersAreNotTakenForTheSearchs(String join) {
    assertThat(forum().select("q=" + join, "s={!sense}car", "fq=forum_s:f1").refusal())
        .contains("inside a join");
  }

  @Test
  default void aJoinBesideTheSearchIsAFilterLikeAnyOther() {
    Endpoint nested = forum().with("q={!bool must=$s}", "s={!sense depth=3}" + BROAD);
    assertThat(nested.select("fq={!join from=id to=id}forum_s:f1").scores())
        .isNotEmpty()
        .isEqualTo(nested.select("fq=forum_s:f1").scores());
  }

  private static Map<String, Object> thread(String id, String forum, String post) {
    return Map.of(
        "id",
        id,
        "forum_s",
        forum,
        "_childDocuments_",
        List.of(Map.of("id", id + "1", "question", post)));
  }
}
