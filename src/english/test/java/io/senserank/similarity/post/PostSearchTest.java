package io.senserank.similarity.post;

import static io.senserank.Samples.QUESTIONS;
import static io.senserank.Samples.RANK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a search learns from its collection. All texts are model-written. */
class PostSearchTest {
  private static final SenseRank VERDICT = RANK.withMeasure(Measures.DUPLICATE);

  /** No rule knows this for a form. */
  private static final String FORM =
      "Our volunteers read every message during office hours. Describe your trouble in the space below"
          + " and attach pictures where you can. Messages about membership fees go to the treasurer."
          + " Remember that the whole club can read this board. %s Tick the box if the matter concerns"
          + " a rented boat. The harbour master keeps a copy of each report for one season.";

  private static final List<String> PROBLEMS =
      List.of(
          "The winch on pier four is rusty.",
          "My locker key broke off.",
          "The showers have no hot water.",
          "Somebody parked a trailer on the slipway.",
          "The weather display shows yesterday.",
          "A rope is missing from the red dinghy.",
          "The gate code stopped working.",
          "Seagulls nest in the sail loft.");

  private static final Post EXPORT =
      new Post(
          "Calendar export loses reminders",
          "When I export my calendar to an ICS file, all reminders are gone after importing it elsewhere.");

  private static final Post EXPORT_AGAIN =
      new Post(
          "Reminders missing from exported calendar",
          "I exported the calendar as ICS and imported it on my laptop. None of the reminders survived.");

  private static IndexSearcher index(Stream<Post> posts) throws IOException {
    try (IndexWriter writer =
        new IndexWriter(
            new ByteBuffersDirectory(),
            new IndexWriterConfig(RANK.analyzer())
                .setMaxBufferedDocs(90)
                .setMergePolicy(NoMergePolicy.INSTANCE))) {
      for (Post post : posts.toList()) {
        writer.addDocument(RANK.fields("title", "body", post));
      }
      return new IndexSearcher(DirectoryReader.open(writer));
    }
  }

  private static IndexSearcher amongQuestions(Stream<Post> posts) throws IOException {
    return index(Stream.concat(posts, QUESTIONS.stream().map(Post::of)));
  }

  private static List<Integer> flagged(IndexSearcher searcher, Post query) throws IOException {
    return Arrays.stream(VERDICT.search(searcher, "title", "body", query))
        .filter(hit -> hit.score >= 0.5f)
        .map(hit -> hit.doc)
        .toList();
  }

  static Stream<Function<String, Post>> forms() {
    return Stream.of(
        problem -> Post.of(FORM.formatted(problem)),
        problem -> new Post(problem, FORM.formatted("")),
        problem -> new Post("Report", FORM.formatted(problem)));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void problemsInOneFormAreNoDuplicatesFromTheSecondOn(Function<String, Post> form)
      throws IOException {
    for (int known = 1; known < PROBLEMS.size(); known++) {
      List<Post> earlier = PROBLEMS.stream().limit(known).map(form).toList();
      Post next = form.apply(PROBLEMS.get(known));
      assertThat(flagged(index(earlier.stream()), next)).as("after %d", known).isEmpty();
      assertThat(flagged(amongQuestions(earlier.stream()), next)).as("after %d", known).isEmpty();
      assertThat(VERDICT.score(next, earlier.get(0))).isLessThan(0.5f);
    }
  }

  @ParameterizedTest
  @MethodSource("forms")
  void aCopyInAFormScoresOneAndARewordingIsFound(Function<String, Post> form) throws IOException {
    IndexSearcher searcher = amongQuestions(PROBLEMS.stream().map(form));
    ScoreDoc copy = VERDICT.search(searcher, "title", "body", form.apply(PROBLEMS.get(2)))[0];
    assertThat(copy.doc).isEqualTo(2);
    assertThat(copy.score).isEqualTo(1);
    assertThat(flagged(searcher, form.apply("There is no hot water in the showers.")))
        .containsExactly(2);
    assertThat(
            VERDICT
                .explain(searcher, "title", "body", form.apply("No hot water in the showers"), 2)
                .parts())
        .anyMatch(part -> part.kind().equals("boilerplate") && part.weight() == 0);
  }

  @Test
  void anUnfilledFormMatchesNothing() throws IOException {
    Post labels = Post.of("### What happened\n\n### What you expected\n\n_No response_");
    Post prose = Post.of(FORM.formatted(""));
    List<Post> posts =
        Stream.concat(
                Stream.of(labels, prose, labels, prose),
                PROBLEMS.stream().map(p -> Post.of(FORM.formatted(p))))
            .toList();
    IndexSearcher searcher = index(posts.stream());
    assertThat(RANK.search(searcher, "title", "body", labels)).allMatch(hit -> hit.score == 0);
    assertThat(RANK.search(searcher, "title", "body", prose)).allMatch(hit -> hit.score == 0);
    assertThat(flagged(searcher, posts.get(4))).containsExactly(4);
    assertThat(RANK.duplicatesOfPosts(posts, 0.5f).pairs()).isEmpty();
  }

  @Test
  void aRareTermCountsForMoreThanACommonOne() throws IOException {
    Post query = new Post("Import fails", "It mentions the ledger and the journal.");
    Post ledger = new Post("Import stops", "Something about the ledger.");
    Post journal = new Post("Import stops", "Something about the journal.");
    for (String common : List.of("ledger", "journal")) {
      Stream<Post> others =
          QUESTIONS.stream().map(q -> new Post(q, "See the " + common + " for " + q));
      IndexSearcher searcher = index(Stream.concat(Stream.of(ledger, journal), others));
      assertThat(RANK.search(searcher, "title", "body", query)[0].doc)
          .isEqualTo(common.equals("ledger") ? 1 : 0);
    }
  }

  @Test
  void withFewDocumentsAScoreIsNearThePairsOwn() throws IOException {
    for (SenseRank rank : List.of(RANK, VERDICT)) {
      assertThat(rank.search(index(Stream.of(EXPORT)), "title", "body", EXPORT_AGAIN)[0].score)
          .isCloseTo(rank.score(EXPORT_AGAIN, EXPORT), within(0.03f))
          .isGreaterThan(0.5f);
    }
  }

  @Test
  void aQuestionThatWasAskedTwentyTimesIsFoundEachTime() throws IOException {
    List<String> openings =
        List.of("How do I", "How can I", "How to", "How should I", "Hi, how do I");
    List<String> endings =
        List.of(
            "renew my passport?",
            "renew a passport?",
            "renew the passport",
            "renew my passport? Thanks");
    List<String> asked =
        openings.stream().flatMap(a -> endings.stream().map(b -> a + " " + b)).toList();
    assertThat(
            flagged(
                amongQuestions(asked.stream().map(Post::of)),
                Post.of("How would I renew my passport?")))
        .containsAll(IntStream.range(0, 20).boxed().toList());
    Stream<Post> posts =
        IntStream.range(0, 20)
            .mapToObj(
                i ->
                    new Post(
                        (i % 2 == 0 ? EXPORT : EXPORT_AGAIN).title(),
                        EXPORT.body() + " " + PROBLEMS.get(i % 8) + " Try " + i));
    assertThat(flagged(amongQuestions(posts), EXPORT)).hasSize(20);
  }

  @Test
  void aHitAmongNearMissesIsLessSureThanOneThatStandsOut() throws IOException {
    Stream<Post> nearMisses =
        Stream.of(
                "colours",
                "guests",
                "notes",
                "places",
                "links",
                "files",
                "holidays",
                "tags",
                "zones",
                "titles")
            .map(
                lost ->
                    new Post(
                        "Calendar export loses " + lost,
                        "After importing the ICS file, " + lost + " vanish from the calendar."));
    float crowded =
        VERDICT
            .explain(
                amongQuestions(Stream.concat(Stream.of(EXPORT), nearMisses)),
                "title",
                "body",
                EXPORT_AGAIN,
                0)
            .score();
    assertThat(crowded)
        .isLessThan(
            VERDICT
                .explain(amongQuestions(Stream.of(EXPORT)), "title", "body", EXPORT_AGAIN, 0)
                .score());
  }

  @Test
  void aConflictInTheTitlesIsNoDuplicateWhateverTheBodies() {
    Post forth =
        new Post(
            "How do I convert CSV to JSON?",
            "I have a large file and want to convert it on the command line.");
    Post back =
        new Post(
            "How do I convert JSON to CSV?",
            "My file is large, and I would like to convert it from the command line.");
    assertThat(VERDICT.score(forth, back)).isLessThan(0.5f);
    assertThat(VERDICT.score("[Android] The map is blank", "[iOS] The map is blank"))
        .isLessThan(0.5f);
    assertThat(VERDICT.score(new Post("Help", PROBLEMS.get(0)), new Post("Help", PROBLEMS.get(1))))
        .isLessThan(0.5f);
  }

  /** The slow way aligns every candidate. */
  @Test
  void theCascadeKeepsTheBestHitAndNeverFlagsAnUnalignedOne() throws IOException {
    IndexSearcher searcher = amongQuestions(Stream.empty());
    ScoreDoc[] all = searcher.search(new MatchAllDocsQuery(), QUESTIONS.size()).scoreDocs;
    for (int own = 0; own < 60; own++) {
      String query = QUESTIONS.get(own);
      ScoreDoc[] quick = RANK.rerank(searcher, "title", query, all);
      ScoreDoc second = RANK.withContext(false).rerank(searcher, "title", query, all)[1];
      assertThat(
              second.score < 0.45f
                  || Arrays.stream(quick, 0, 4).anyMatch(hit -> hit.doc == second.doc))
          .as(query)
          .isTrue();
      assertThat(VERDICT.rerank(searcher, "title", query, all)[30].score).isLessThan(0.001f);
    }
  }

  @Test
  void postsScoreSymmetricallyAndEveryScoreIsExplained() throws IOException {
    Random random = new Random(1);
    List<Post> posts = Stream.generate(() -> post(random)).limit(120).toList();
    IndexSearcher searcher = index(posts.stream());
    for (SenseRank rank : List.of(RANK, VERDICT)) {
      for (int i = 1; i < posts.size(); i++) {
        Post a = posts.get(i);
        Post b = posts.get(i - 1);
        assertExplains(rank.explain(a, b), rank.score(a, b), b);
        assertThat(rank.score(b, a)).as("%s %s", a, b).isCloseTo(rank.score(a, b), within(1e-3f));
        assertThat(rank.score(a, a)).isEqualTo(1);
        ScoreDoc[] hits = rank.search(searcher, "title", "body", a);
        if (hits.length > 0) {
          ScoreDoc hit = hits[random.nextInt(hits.length)];
          assertExplains(
              rank.explain(searcher, "title", "body", a, hit.doc), hit.score, posts.get(hit.doc));
        }
      }
    }
  }

  private static void assertExplains(Explanation why, float score, Post post) {
    assertThat(why.score()).isEqualTo(score).isBetween(0f, 1f);
    assertThat(why.contributions().values().stream().mapToDouble(part -> part).sum())
        .isCloseTo(score, within(1e-4));
    for (Explanation.Link link : why.links()) {
      String field = link.text().inBody() ? post.body() : post.title();
      assertThat(link.text().text())
          .startsWith(
              field
                  .substring(link.text().start(), link.text().start() + 1)
                  .replace("'", link.text().text().substring(0, 1)));
    }
  }

  private static Post post(Random random) {
    List<String> extras =
        List.of("", "", FORM, "\n```\nmake all\n```\n", "\n> Old mail\n", "Thanks in advance!");
    StringBuilder body = new StringBuilder();
    for (int line = random.nextInt(8); line > 0; line--) {
      body.append(QUESTIONS.get(random.nextInt(30)))
          .append(' ')
          .append(extras.get(random.nextInt(extras.size())))
          .append('\n');
    }
    String title = PROBLEMS.get(random.nextInt(PROBLEMS.size()));
    return switch (random.nextInt(4)) {
      case 0 -> Post.of(title + " " + body);
      case 1 -> new Post("", title + "\n" + body);
      default -> new Post(title, body.toString());
    };
  }
}
