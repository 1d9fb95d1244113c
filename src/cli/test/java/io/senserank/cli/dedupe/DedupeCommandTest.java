package io.senserank.cli.dedupe;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.senserank.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    assertThat(report).content().contains("=SUM(A1)").doesNotContain("<b>", "<i>");
  }

  @Test
  void comparesAndWritesTheBodiesOfAStackExchangeDump() throws IOException {
    Path source =
        file(
            "Posts.xml",
            """
            <?xml version="1.0" encoding="utf-8"?>
            <posts>
              <row Id="1" PostTypeId="1" Title="Help" Body="&lt;p&gt;How do I renew my passport abroad?&lt;/p&gt;" />
              <row Id="2" PostTypeId="2" Body="&lt;p&gt;How do I renew my passport abroad?&lt;/p&gt;" />
              <row Id="3" PostTypeId="1" Title="Help" Body="&lt;p&gt;Which night train goes to Vienna?&lt;/p&gt;" />
              <row Id="4" PostTypeId="1" Title="Help" Body="&lt;p&gt;How do I renew my passport abroad?&lt;/p&gt;" />
            </posts>
            """);

    assertThat(Run.of("dedupe", source).output())
        .isEqualTo(
            """
            cluster,id,duplicate_of,score,text,body
            1,1,,,Help,<p>How do I renew my passport abroad?</p>
            1,4,1,1.000,Help,<p>How do I renew my passport abroad?</p>
            """);
    assertThat(pairs("dedupe", source, "--body-column", "none"))
        .containsExactly("1,3", "1,4", "3,4");
  }

  @Test
  void aScopeKeepsTenantsApartEvenForCopies() throws IOException {
    Path source =
        file(
            "q.csv",
            "id,Tenant,text\na,x,Why so?\nb,y,Why so?\nc,x,Why so?\nd,,Why so?\ne,,Why so?\n");

    assertThat(pairs("dedupe", source, "--scope-field", "tenant")).containsExactly("a,c", "d,e");
    assertThat(Run.of("dedupe", source, "--scope-field", "forum").refusal()).contains("forum");
  }

  @Test
  void newPostsAreComparedWithAllAndOldOnesNotWithEachOther() throws IOException {
    Path old = file("old.csv", QUESTIONS);
    Path added =
        file("new.csv", "id,question\nx,Why is the sky so blue?\ny,why is the sky so blue\n");

    assertThat(pairs("dedupe", old, "--new", added)).containsExactly("b,x", "b,y", "x,y");
    assertThat(Run.of("dedupe", old, "--new", added).output()).contains("1,b,,,");
    assertThat(Run.of("dedupe", old, "--new", "none.csv").refusal()).contains("no such file");
  }

  @Test
  void theLineNumbersOfANewFileDoNotReplaceOldPosts() throws IOException {
    Path old = file("jan.txt", "Why is the sky blue?\nHow do I buy a car?\n");

    assertThat(pairs("dedupe", old, "--new", file("feb.txt", "How do I buy a car?\n")))
        .containsExactly("2,feb.txt:1");
  }

  @Test
  void decisionsOnAFileAreHonoured() throws IOException {
    Path source = file("q.csv", QUESTIONS);
    Path decisions = file("d.csv", "id,duplicate_of,decision\nd,a,accept\na,c,reject\n");

    Run run = Run.of("dedupe", source, "--decisions", decisions);

    assertThat(run.output()).hasLineCount(1);
    assertThat(run.err()).contains("Texts: 4. Already accepted: 1. Duplicates at 0.5 or more: 0.");
  }

  @Test
  void aRejectedPairDoesNotMeetAgainInTheClusterOfAThird() throws IOException {
    Path source =
        file(
            "q.csv",
            """
            id,text,not_duplicate_of
            a,How can I learn to play the guitar?,
            b,How do I learn to play the guitar?,
            c,How can I learn to play guitar?,"z, b"
            """);

    assertThat(pairs("dedupe", source)).containsExactly("a,b", "a,c");
    assertThat(Run.of("dedupe", source).output()).hasLineCount(3);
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
  void anEmptyFileHasNoClusters() throws IOException {
    assertThat(Run.of("dedupe", file("q.txt", "")).output()).hasLineCount(1);
  }

  /** The ids of each pair that the command finds. */
  static List<String> pairs(Object... command) {
    return Run.of(ObjectArrays.concat(command, "--pairs"))
        .output()
        .lines()
        .filter(line -> line.matches("[^,]+,[^,]+,\\d\\.\\d{3},.*"))
        .map(line -> line.replaceFirst(",\\d\\.\\d{3},.*", ""))
        .toList();
  }

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
