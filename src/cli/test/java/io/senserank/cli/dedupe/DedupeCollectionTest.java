package io.senserank.cli.dedupe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import io.senserank.cli.Run;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import io.senserank.solr.Endpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code dedupe} on a collection of two shards. */
class DedupeCollectionTest {
  private static final String CAR = "How do I buy a cheap car?";
  private static final String HEADER = "id,duplicate_of,decision\n";

  private static LocalSolr solr;
  private static Endpoint posts;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    solr = LocalSolr.cloud(2);
    solr.create("posts", Configset.shipped());
    posts = new Endpoint(solr.url() + "/posts");
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @BeforeEach
  void addFourCopies() {
    deleteAll();
    posts
        .update(
            Stream.of("a", "b", "c", "d")
                .map(id -> car(id, id.compareTo("c") < 0 ? "x" : "y"))
                .toList())
        .ok();
  }

  @Test
  void readsTheTitlesAndBodiesOfEveryShard() throws Exception {
    deleteAll();
    Indexer.index(solr.client("posts"), TextFile.read(ProductFiles.samplePosts()));

    assertThat(unordered(pairs()))
        .isNotEmpty()
        .isEqualTo(unordered(DedupeCommandTest.pairs("dedupe", ProductFiles.samplePosts())));
    assertThat(dedupe("--body-field", "text_t").refusal()).contains("stored field text_t");
  }

  @Test
  void filtersScopesAndNewPostsLimitThePairs() {
    assertThat(pairs("--fq", "forum_s:y")).containsExactly("c,d");
    assertThat(pairs("--fq", "-id:a", "--fq", "-id:c")).containsExactly("b,d");
    assertThat(pairs("--scope-field", "forum_s")).containsExactly("a,b", "c,d");
    assertThat(pairs("--new", "id:d")).containsExactly("a,d", "b,d", "c,d");
    assertThat(pairs("--new", "id:d", "--scope-field", "forum_s")).containsExactly("c,d");
    assertThat(pairs("--new", "id:none")).isEmpty();
    assertThat(dedupe("--new", "tonight.csv").refusal()).contains("no such file");
    assertThat(dedupe("--fq", "nothing:1").refusal()).contains("nothing");
  }

  @Test
  void decisionsAreWrittenHonouredAndSafeToRepeat() throws IOException {
    Path decisions = decisions("b,a,accept\nd,c,reject\n");

    assertThat(applied(decisions)).contains("Accepted: 1. Rejected: 1. Documents changed: 2.");
    JsonNode once = all();

    assertThat(applied(decisions)).contains("Documents changed: 0.");
    assertThat(all()).isEqualTo(once);
    assertThat(posts.select("q=duplicate_of:a AND forum_s:x AND question:car").ids())
        .containsExactly("b");
    assertThat(posts.select("q=not_duplicate_of:c").ids()).containsExactly("d");
    assertThat(pairs()).isNotEmpty().noneMatch(pair -> pair.contains("b") || pair.equals("c,d"));
  }

  @Test
  void aLaterDecisionOverridesAnEarlierOneFromEitherSide() throws IOException {
    applied(decisions("b,a,accept\nd,c,reject\n"));

    applied(decisions("a,b,reject\nc,d,accept\n"));

    assertThat(posts.select("q=duplicate_of:*").ids()).containsExactly("c");
    assertThat(posts.select("q=not_duplicate_of:*").ids()).containsExactly("a");
  }

  @Test
  void theChecksMarkGivesWayToAModeratorsChoiceOfOriginal() throws IOException {
    posts.post("/update?commit=true&processor=check-duplicates", List.of(car("e", "x"))).ok();
    String original = posts.select("q=id:e", "fl=*").docs().get(0).get("duplicate_of").asText();

    applied(decisions(original + ",e,accept\n"));

    assertThat(posts.select("q=duplicate_of:*").ids()).containsExactly(original);
    assertThat(posts.select("q=duplicate_score:* OR not_duplicate_of:*").ids()).isEmpty();

    posts.post("/update?commit=true&processor=check-duplicates", List.of(car("e", "x"))).ok();
    assertThat(posts.select("q=duplicate_of:" + original).ids()).doesNotContain("e");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b,a,accept;zz,a,accept            | line 3: no post has the id zz
          b,a,accept;c,zz,reject            | line 3: no post has the id zz
          b,a,accept;c,c,accept             | line 3: c is paired with itself
          b,a,accept;a,b,accept             | line 3: a cycle
          b,a,accept;a,d,accept;c,b,accept  | line 4: a cycle
          b,a,accept;b,c,accept             | line 3: b has another original on line 2
          b,a,accept;a,b,reject             | line 3: this pair has the opposite decision on line 2
          b,a,accept;c,a,perhaps            | line 3: the decision "perhaps"
          """)
  void aBadFileChangesNothingAndNamesItsLine(String rows, String named) throws IOException {
    applied(decisions("d,c,accept\n"));
    JsonNode before = all();

    assertThat(dedupe("--apply", decisions(rows.replace(';', '\n'))).refusal()).contains(named);

    posts.update(List.of()).ok();
    assertThat(all()).isEqualTo(before);
  }

  @Test
  void idsStayText() throws IOException {
    List<String> ids = List.of("=A1", "x,y \"z\"", "${q}", "back\\slash", "ü/*");
    posts.update(ids.stream().map(id -> car(id, "x")).toList()).ok();

    applied(
        decisions(
            "'=A1,a,accept\n\"x,y \"\"z\"\"\",a,accept\n${q},a,accept\nback\\slash,a,accept\nü/*,a,accept"));

    assertThat(posts.select("q=duplicate_of:a").ids()).containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void nothingIsWrittenWhereAFieldWouldBeLostOrIsMissing() throws Exception {
    String unstored = "<field name='notes' type='text_en' stored='false'/>";
    solr.create(
        "lossy",
        Configset.withoutPlugin()
            .withSchema(unstored + unstored.replace("field name='", "dynamicField name='*_")));
    Endpoint lossy = new Endpoint(solr.url() + "/lossy");
    lossy.update(List.of(car("a", "x"), car("b", "x"))).ok();
    Object[] apply = {
      "dedupe", "--url", solr.url(), "--collection", "lossy", "--apply", decisions("b,a,accept")
    };
    Run.of(apply).output();

    lossy.update(List.of(Map.of("id", "c", "notes", "kept"))).ok();
    assertThat(Run.of(apply).refusal()).contains("would lose the fields [notes]");

    lossy
        .update(
            Stream.of("a", "b", "c", "d", "e")
                .map(id -> Map.of("id", id, "my_notes", "kept"))
                .toList())
        .ok();
    assertThat(Run.of(apply).refusal()).contains("my_notes");

    lossy
        .post(
            "/schema",
            Map.of("replace-field", Map.of("name", "not_duplicate_of", "type", "string")))
        .ok();
    assertThat(Run.of(apply).refusal()).contains("many-valued field not_duplicate_of");
  }

  @Test
  void applyTakesNoOptionOfComparing() throws IOException {
    assertThat(dedupe("--apply", decisions(""), "--fq", "id:a").refusal())
        .contains("--fq has no effect");
  }

  private static void deleteAll() {
    posts.update(Map.of("delete", Map.of("query", "*:*"))).ok();
  }

  private static Map<String, String> car(String id, String forum) {
    return Map.of("id", id, "question", CAR, "forum_s", forum);
  }

  private static JsonNode all() {
    return posts.select("q=*:*", "sort=id asc", "fl=*").docs();
  }

  private static List<String> unordered(List<String> pairs) {
    return pairs.stream()
        .map(pair -> Stream.of(pair.split(",", -1)).sorted().toList().toString())
        .sorted()
        .toList();
  }

  private static Object[] command(Object... options) {
    Object[] start = {"dedupe", "--url", solr.url(), "--collection", "posts"};
    return ObjectArrays.concat(start, options, Object.class);
  }

  private static Run dedupe(Object... options) {
    return Run.of(command(options));
  }

  private static List<String> pairs(Object... options) {
    return DedupeCommandTest.pairs(command(options));
  }

  private static String applied(Path decisions) {
    Run run = dedupe("--apply", decisions);
    assertThat(run.output()).isEmpty();
    return run.err();
  }

  private Path decisions(String rows) throws IOException {
    return Files.writeString(folder.resolve("decisions.csv"), HEADER + rows);
  }
}
