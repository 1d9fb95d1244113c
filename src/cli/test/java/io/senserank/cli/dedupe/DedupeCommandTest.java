package io.senserank.cli.dedupe;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.cli.Run;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DedupeCommandTest {
  private static final String QUESTIONS =
      """
      id;question
      a;How can I learn to play the guitar?
      b;Why is the sky blue?
      c;How do I learn to play guitar?
      d;how can i learn to play the guitar
      """;

  @TempDir Path folder;

  @Test
  void writesEachClusterUnderItsRepresentative() throws IOException {
    Run run = Run.of("dedupe", file("questions.csv", QUESTIONS));

    assertThat(run.output().replaceAll("0\\.[5-9]\\d\\d", "HIGH"))
        .isEqualTo(
            """
            cluster,id,duplicate_of,score,text
            1,a,,,How can I learn to play the guitar?
            1,d,a,1.000,how can i learn to play the guitar
            1,c,a,HIGH,How do I learn to play guitar?
            """);
    assertThat(run.err()).contains("Texts: 4. Duplicates at 0.5 or more: 2. Clusters: 1.");
  }

  @Test
  void writesPairsBeforeClustering() throws IOException {
    assertThat(Run.of("dedupe", "--pairs", file("questions.csv", QUESTIONS)).output().lines())
        .map(line -> line.substring(0, 4))
        .containsExactly("id1,", "a,c,", "a,d,", "c,d,");
  }

  @Test
  void takesTheFormatFromTheNameOfTheOutput() throws IOException {
    Path out = folder.resolve("clusters.JSONL");

    Run run = Run.of("dedupe", file("q.csv", QUESTIONS), "--threshold", 1, "--out", out);

    assertThat(run.output()).isEmpty();
    assertThat(out)
        .hasContent(
            """
            {"cluster":1,"representative":{"id":"a","text":"How can I learn to play the guitar?"},\
            "members":[{"id":"d","text":"how can i learn to play the guitar","score":1.000}]}\
            """);
  }

  @Test
  void formulasAndMarkupStayText() throws IOException {
    Path source =
        file(
            "q.tsv",
            "id\ttext\n@1\t=SUM(A1)\n-2\t=SUM(A1)\n<i>\t<b>hi</b>;=A1\n4\t<b>hi</b>;=A1\n");
    Path report = folder.resolve("report.html");

    assertThat(Run.of("dedupe", source, "--report", report).output())
        .contains("1,'@1,,,'=SUM(A1)\n", "1,-2,'@1,1.000,'=SUM(A1)\n", ",\"<b>hi</b>;=A1\"\n");
    assertThat(report)
        .content()
        .contains("=SUM(A1)", "&lt;b&gt;hi&lt;/b&gt;", "&lt;i&gt;")
        .doesNotContain("<b>", "<i>");
  }

  @Test
  void reportMarksTheWordsThatTheRepresentativeLacks() throws IOException {
    Path source =
        file("q.txt", "How do I learn to play guitar?\nHow do I learn to play guitar quickly?\n");
    Path report = folder.resolve("report.html");

    Run.of("dedupe", source, "--threshold", 0.02, "--report", report).output();

    assertThat(report).content().contains("guitar <mark>quickly</mark>?");
  }

  @Test
  void namesAnAmbiguousColumnAndTheOptionThatChoosesIt() throws IOException {
    Path source = file("q.csv", "id,title,question\n1,Blue sky,Why so?\n2,Blue sky,How come?\n");

    assertThat(Run.of("dedupe", source).refusal()).contains("title", "question", "--text-column");
    assertThat(Run.of("dedupe", source, "--text-column", "title").output()).hasLineCount(3);
  }

  @Test
  void neverReplacesItsSourceEvenThroughALink() throws IOException {
    Path source = file("q.csv", QUESTIONS);
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), source);

    assertThat(Run.of("dedupe", link, "--out", source).refusal()).contains("--out would replace");
    assertThat(Run.of("dedupe", source, "--report", link).refusal()).contains("--report");
    assertThat(source).hasContent(QUESTIONS);
  }

  @Test
  void leavesNoOutputWhenItFails() throws IOException {
    Path source = file("q.csv", QUESTIONS);
    Path out = folder.resolve("out.csv");

    assertThat(Run.of("dedupe", source, "--out", out, "--report", out).refusal()).contains("out");
    assertThat(Run.of("dedupe", source, "--out", out, "--language", "xx").refusal()).contains("xx");
    assertThat(Run.of("dedupe", source, "--out", out, "--threshold", "NaN").refusal())
        .contains("--threshold");
    assertThat(out).doesNotExist();
  }

  @Test
  void readsEveryShardOfACollection() throws Exception {
    try (LocalSolr solr = LocalSolr.cloud(2)) {
      Indexer.index(
          solr.create("posts", Configset.shipped()), TextFile.read(file("q.csv", QUESTIONS)));

      assertThat(Run.of("dedupe", "--url", solr.url(), "--collection", "posts").output())
          .isEqualTo(Run.of("dedupe", folder.resolve("q.csv")).output());
    }
  }

  @Test
  void anEmptyFileHasNoClusters() throws IOException {
    assertThat(Run.of("dedupe", file("q.txt", "")).output()).hasLineCount(1);
  }

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
