package io.senserank.cli.dedupe;

import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.senserank.cli.Run;
import io.senserank.files.Entry;
import io.senserank.files.IdPairFile;
import io.senserank.files.IdPairFile.IdPair;
import io.senserank.files.TextFile;
import io.senserank.files.UserFile;
import io.senserank.local.Browser;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import io.senserank.solr.Endpoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A moderator's whole day, on a Solr over HTTP and in a browser. */
class ReviewLoopTest {
  private static final String CHECKED = "/update?commit=true&processor=check-duplicates";

  private LocalSolr solr;
  private Endpoint forum;

  @TempDir Path folder;

  @BeforeEach
  void start() throws Exception {
    solr = LocalSolr.standalone();
    solr.create("forum", Configset.shipped());
    forum = new Endpoint(solr.url() + "/forum");
  }

  @AfterEach
  void stop() throws IOException {
    solr.close();
  }

  @Test
  void decisionsOutlastResendingAndTuningAndNoRejectedPairComesBack() throws Exception {
    List<Map<String, Object>> posts = samples();
    forum.post(CHECKED, posts).ok();
    Path report = folder.resolve("review.html");
    Run.of(command("dedupe", "--new", "new_b:true", "--threshold", 0.3, "--report", report))
        .output();

    Path file = decideInBrowser(report);
    Map<Boolean, List<IdPair>> decisions =
        IdPairFile.readDecisions(new UserFile(file)).stream()
            .collect(partitioningBy(IdPair::accepted));
    List<IdPair> accepted = decisions.get(true);
    List<IdPair> rejected = decisions.get(false);
    assertThat(accepted).hasSizeGreaterThanOrEqualTo(20);
    assertThat(rejected).hasSize(3);
    assertThat(rejected).anyMatch(this::isMarked).allMatch(pair -> isFound(pair, allPairs()));

    Run.of(command("dedupe", "--apply", file)).output();
    assertDecisionsHold(accepted, rejected);

    forum.post("/update?commit=true", posts).ok();
    assertDecisionsHold(accepted, rejected);
    forum.post(CHECKED, posts).ok();
    assertDecisionsHold(accepted, rejected);

    Path tuned = folder.resolve("tuned.lexicon");
    Run tuning = Run.of(command("tune", "--no-adapt", "--switch", "--out", tuned));
    assertThat(tuning.output()).contains("nDCG@10");
    forum.post(CHECKED, posts).ok();
    assertDecisionsHold(accepted, rejected, "--lexicon", tuned);
  }

  /** Rejects the three surest pairs, which would come back if anything forgot them. */
  private Path decideInBrowser(Path report) throws InterruptedException {
    Browser browser = Browser.orSkip();
    try {
      browser.get(report.toUri().toString());
      browser.await("progress", "undecided");
      browser.one("#least").sendKeys("0.9", Keys.ENTER);
      browser.press("rrr");
      browser.one("#least").clear();
      browser.one("#least").sendKeys("0");
      browser.one("#show [value=undecided]").click();
      browser.one(".pair").click();
      browser.press("a".repeat(40));
      return browser.download(() -> browser.press("e"), folder, "decisions.csv");
    } finally {
      browser.quit();
    }
  }

  private void assertDecisionsHold(
      List<IdPair> accepted, List<IdPair> rejected, Object... options) {
    List<String> found = allPairs(options);
    for (IdPair pair : accepted) {
      assertThat(
              forum
                  .select("q=duplicate_of:" + pair.original() + " -duplicate_score:*", "rows=99")
                  .ids())
          .contains(pair.duplicate());
    }
    assertThat(accepted).noneMatch(pair -> isFound(pair, found));
    assertThat(rejected).noneMatch(pair -> isFound(pair, found)).noneMatch(this::isMarked);
    for (IdPair pair : rejected) {
      assertThat(duplicatesOf(pair.duplicate())).doesNotContain(pair.original());
      assertThat(duplicatesOf(pair.original())).doesNotContain(pair.duplicate());
    }
  }

  private List<String> duplicatesOf(String id) {
    return forum.ask("/duplicates", "sense.like=" + id, "fl=id").ids();
  }

  private boolean isMarked(IdPair pair) {
    String either = "(+id:%1$s +duplicate_of:%2$s) (+id:%2$s +duplicate_of:%1$s)";
    return forum.select("q=" + either.formatted(pair.duplicate(), pair.original())).found() > 0;
  }

  private static boolean isFound(IdPair pair, List<String> found) {
    return found.contains(pair.duplicate() + "," + pair.original())
        || found.contains(pair.original() + "," + pair.duplicate());
  }

  private List<String> allPairs(Object... options) {
    return DedupeCommandTest.pairs(
        ObjectArrays.concat(command("dedupe", "--threshold", 0.3), options, Object.class));
  }

  private Object[] command(Object... start) {
    return ObjectArrays.concat(
        start, new Object[] {"--url", solr.url(), "--collection", "forum"}, Object.class);
  }

  /** The sample posts and questions. Every second one is new, and most stand beside a rewording. */
  private static List<Map<String, Object>> samples() throws IOException {
    List<Entry> entries = new ArrayList<>(TextFile.read(ProductFiles.samplePosts()));
    entries.addAll(TextFile.read(ProductFiles.sampleQuestions()));
    List<Map<String, Object>> posts = new ArrayList<>();
    for (Entry entry : entries) {
      posts.add(
          Map.of(
              "id", entry.id(),
              "question", entry.post().title(),
              "body", entry.post().body(),
              "new_b", posts.size() % 2 == 1));
    }
    return posts;
  }
}
