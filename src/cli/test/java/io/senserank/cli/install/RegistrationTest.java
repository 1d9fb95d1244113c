package io.senserank.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.senserank.cli.Run;
import io.senserank.files.SolrCollection;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
  private static LocalSolr solr;

  @BeforeAll
  static void start() throws IOException {
    solr = LocalSolr.cloud(2);
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @Test
  void theShippedConfigsetLacksNothing() throws Exception {
    solr.create("shipped", Configset.shipped());
    assertThat(install("shipped", "en").output()).hasLineCount(5).doesNotContain("Added");
  }

  @Test
  void aRefusedLanguageLeavesTheCollectionAsItWas() throws Exception {
    solr.create("plain", Configset.withoutPlugin());
    assertThat(install("plain", "xx").refusal()).contains("no language 'xx'").hasSizeLessThan(500);
    assertThat(install("plain", "en").output()).hasLineCount(5).doesNotContain("Already");
  }

  @Test
  void anotherPluginOfTheSameNameIsNotReplaced() throws Exception {
    String other = "<queryParser name='sense' class='solr.LuceneQParserPlugin'/>";
    solr.create("taken", Configset.withoutPlugin().withConfig(other));
    assertThat(install("taken", "en").refusal()).contains("sense", "LuceneQParserPlugin");
  }

  @Test
  void aFieldGetsTheShippedHandlersAndACheckThatUpdatesAskFor() throws Exception {
    SolrClient forum = solr.create("forum", forum());
    assertThat(install("forum", "en", "--field=title_t", "--check-posts").output())
        .contains("Added field title_t_sense")
        .doesNotContain("Already");
    assertThat(install("forum", "en", "--field=title_t", "--check-posts").output())
        .doesNotContain("Added");

    UpdateRequest posts = new UpdateRequest();
    IntStream.range(0, 6).forEach(i -> posts.add("id", "q" + i, "title_t", "How do I buy a car?"));
    posts.setParam("processor", "check-duplicates");
    posts.process(forum);
    new UpdateRequest().add("id", "bulk", "title_t", "How do I buy a car?").commit(forum, null);

    assertThat(forum.query(new SolrQuery("duplicate_of:*")).getResults())
        .extracting(hit -> hit.get("id"))
        .containsExactlyInAnyOrder("q1", "q2", "q3", "q4", "q5");
    assertThat(
            forum
                .query(new SolrQuery("How can I buy a car?").setRequestHandler("/duplicates"))
                .getResults())
        .hasSize(7);
    solr.create("model", Configset.shipped());
    for (String handler : List.of("/similar", "/duplicates")) {
      ObjectNode shipped = defaults("model", handler).without("sense.bodyField");
      assertThat(defaults("forum", handler))
          .isEqualTo(shipped.put("df", "title_t_sense").put("hl.fl", "title_t"));
    }
  }

  @Test
  void whatCannotServeIsRefusedBeforeAnythingChanges() throws Exception {
    solr.create(
        "odd",
        forum()
            .withSchema(
"""
<field name="duplicate_of" type="pint"/>
<field name="all" type="text_en"/>
<copyField source="question" dest="all"/>
"""));
    assertThat(install("odd", "en", "--field=titel").refusal()).contains("no field titel");
    assertThat(install("odd", "en", "--field=votes_i").refusal()).contains("holds no text");
    assertThat(install("odd", "en", "--field=all").refusal()).contains("a copy of question");
    assertThat(install("odd", "en", "--field=question", "--check-posts").refusal())
        .contains("duplicate_of");
    assertThat(setup("odd").config().toString() + setup("odd").schema())
        .doesNotContain("io.senserank");
  }

  @Test
  void noHandlerIsReplacedOrLetsASearchPastTheFiltersOfSelect() throws Exception {
    solr.create(
        "guarded",
        forum()
            .replace(
                Configset.CONFIG,
                "(?=<lst name=\"defaults\">)",
                "<lst name='appends'><str name='fq'>public_b:true</str></lst>")
            .withConfig("<requestHandler name='/similar' class='solr.MoreLikeThisHandler'/>"));
    assertThat(install("guarded", "en", "--field=question").output())
        .contains("/similar, which stays", "Left out requestHandler /duplicates");
    assertThat(setup("guarded").config().path("requestHandler").has("/duplicates")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<initParams path='/query,/select'><lst name='appends'><str name='fq'>public_b:true</str></lst></initParams>",
        "<initParams path='/**'><lst name='invariants'><str name='fl'>id</str></lst></initParams>",
        "<initParams path='/select'><lst name='defaults'><str name='fq'>public_b:true</str></lst></initParams>",
        "<initParams name='acl'><lst name='appends'><str name='fq'>public_b:true</str></lst></initParams><requestHandler name='/search' class='solr.SearchHandler' default='true' initParams='acl'/>"
      })
  void filtersFromInitParamsAreNotBypassedEither(String restriction) throws Exception {
    String name = "restricted" + Integer.toHexString(restriction.hashCode());
    solr.create(name, forum().withConfig(restriction));
    assertThat(install(name, "en", "--field=question").output())
        .contains("Left out requestHandler /similar", "<initParams>");
    assertThat(setup(name).config().path("requestHandler").fieldNames())
        .toIterable()
        .doesNotContain("/similar", "/duplicates");
  }

  @Test
  void anUnrestrictedHandlerFromBeforeIsPointedOut() throws Exception {
    solr.create(
        "leaking",
        Configset.shipped()
            .withConfig(
                "<initParams path='/select'><lst name='appends'><str name='fq'>public_b:true</str></lst></initParams>"));
    assertThat(install("leaking", "en", "--field=question").output())
        .contains(
            "Warning: /select gets appends from <initParams>, and /similar has nothing like it");
  }

  @Test
  void aHandlerThatSearchesAnotherFieldIsPointedOut() throws Exception {
    solr.create("served", Configset.shipped());
    assertThat(install("served", "en", "--field=title_t").output())
        .contains("/similar, which stays as it is and searches question", "df=title_t_sense");
  }

  @Test
  void aBodyIsAddedToTheHandlersAndTheCheckOfAnEarlierRun() throws Exception {
    SolrClient posts = solr.create("posts", forum());
    install("posts", "en", "--field=title_t", "--check-posts").output();
    String[] withBody = {"--field=title_t", "--body-field=body_t", "--check-posts"};
    assertThat(install("posts", "en", withBody).output())
        .contains("Added field body_t_sense", "Added bodyField=body_t_sense");
    assertThat(install("posts", "en", withBody).output()).doesNotContain("Added");

    new UpdateRequest()
        .add("id", "1", "title_t", "Please help", "body_t", "How do I buy a cheap car?")
        .add("id", "2", "title_t", "Please help", "body_t", "Why did my goldfish die?")
        .commit(posts, null);
    assertThat(
            posts
                .query(new SolrQuery("purchase an automobile").setRequestHandler("/similar"))
                .getResults())
        .extracting(hit -> hit.get("id"))
        .startsWith("1");
  }

  @Test
  void aCheckThatCannotLoadIsTakenOutAgain() throws Exception {
    try (LocalSolr single = LocalSolr.standalone()) {
      single.create("logless", forum().replace(Configset.CONFIG, "<updateLog/>", ""));
      Run run =
          Run.of(
              "install",
              "--url",
              single.url(),
              "--collection=logless",
              "--field=question",
              "--check-posts");
      assertThat(run.refusal()).contains("updateLog");
      single.reload("logless");
    }
  }

  @Test
  void aMissingCollectionIsNamed() {
    assertThat(install("none", "en").refusal()).contains("/none", "no such collection");
  }

  /** A site that has never heard of the plugin. */
  private static Configset forum() throws IOException {
    return Configset.withoutPlugin()
        .replace(Configset.SCHEMA, "<field name=\"(duplicate_|first_|not_dup).*", "");
  }

  private static CollectionSetup setup(String name) throws IOException {
    try (SolrCollection collection = new SolrCollection(solr.url(), name, null)) {
      return CollectionSetup.read(collection);
    }
  }

  private static ObjectNode defaults(String collection, String handler) throws IOException {
    return (ObjectNode)
        setup(collection).config().path("requestHandler").path(handler).path("defaults");
  }

  private static Run install(String collection, String language, String... more) {
    String[] always = {
      "install", "--url", solr.url(), "--collection", collection, "--language", language
    };
    return Run.of((Object[]) ArrayUtils.addAll(always, more));
  }
}
