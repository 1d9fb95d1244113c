package io.senserank.cli.eval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalCommandTest {
  @TempDir Path data;

  @BeforeEach
  void writeSets() throws IOException {
    Path tiny = Files.createDirectory(data.resolve("tiny"));
    Files.writeString(
        tiny.resolve("corpus.tsv"), "d1\tbuy a car\nd2\tfeed a hungry goldfish\nd3\tbake bread\n");
    Files.writeString(
        tiny.resolve("queries.tsv"), "q1\tpurchase an automobile\nq2\tfeeding goldfish (AND\n");
    Files.writeString(tiny.resolve("qrels.tsv"), "q1\td1\nq2\td2\n");
    Files.writeString(
        data.resolve("tiny.pairs.tsv"), "1\tbuy a car\tpurchase a car\n0\tbuy a car\tbake bread\n");
    Files.writeString(
        data.resolve("2020.tiny.tsv"), "5\tbuy a car\tbuy a car\n0\tbuy a car\tbake bread\n");
    Files.writeString(data.resolve("2020.tiny.xx-en.tsv"), "5\ta\ta\n");
    Files.writeString(
        data.resolve("contrast.tsv"), "kind\tbuy a car\tpurchase a car\tbake bread\n");
  }

  @Test
  void evalTabulatesEveryKindOfSetBesideThePeers() {
    Run run = Run.of("eval", data, "--measures", "kernel", "--peers", "bm25,mlt");
    assertThat(table(run, "STS 2020")).contains("| 2020.tiny | 1.000");
    assertThat(table(run, "Duplicate pairs")).contains("| kernel | 1.000 |");
    assertThat(table(run, "Contrast")).contains("| kernel | 1 | 1 | 0 |");
    assertThat(table(run, "Ranking: nDCG"))
        .contains("| BM25 | 0.500 |", "| MoreLikeThis | 0.500 |", "| kernel | 1.000 |");
    assertThat(table(run, "Duplicates: recall")).contains("| BM25 | 0.500 (", "| kernel | 1.000 (");
    assertThat(table(run, "Half-typed")).contains("BM25, wildcard", "kernel, partial");
    assertThat(run.err()).contains("Skipping 2020.tiny.xx-en");
  }

  @Test
  void anUnknownSetOrMeasureIsNamed() {
    assertThat(Run.of("eval", data, "--sets", "huge").refusal()).contains("huge");
    assertThat(Run.of("eval", data, "--measures", "best").refusal()).contains("best");
  }

  @Test
  void benchReportsEverySystem() {
    Run run =
        Run.of(
            "bench",
            data.resolve("tiny"),
            "--peers=none",
            "--warm-up=3",
            "--depths=5",
            "--parts=latency,stored,typing,indexing,rerank");
    assertThat(table(run, "Latency")).contains("| BM25 |", "| sense, depth 5 |");
    assertThat(table(run, "Other searches"))
        .contains("| BM25 |", "| kernel, depth 5 |", "| sense, sense_rerank", "| sense, partial |");
    assertThat(table(run, "Indexing")).contains("| text_en |", "| SenseField |");
    assertThat(table(run, "The rerank alone")).contains("| kernel |", "| sense |");
  }

  @Test
  void evalSearchesBodiesAndPoolsVerdicts(@TempDir Path sets) throws IOException {
    writePosts(sets.resolve("one"));
    writePosts(sets.resolve("two"));
    Run run =
        Run.of(
            "eval",
            sets,
            "--measures=sense,duplicate",
            "--peers=bm25,mlt",
            "--tasks=ranking,duplicates",
            "--pool=one,two");
    assertThat(table(run, "Ranking: nDCG"))
        .contains("| BM25 | 1.000 | 1.000 | 1.000 |", "| sense | 1.000 | 1.000 | 1.000 |");
    assertThat(table(run, "Duplicates: recall")).contains("| one + two |");
    assertThat(Run.of("eval", sets, "--pool=three").refusal()).contains("three");
  }

  @Test
  void benchTimesWholePostsAndTitles(@TempDir Path sets) throws IOException {
    Path set = writePosts(sets.resolve("posts"));
    Run run =
        Run.of(
            "bench",
            set,
            "--peers=none",
            "--warm-up=3",
            "--passes=1",
            "--parts=latency,titles,indexing");
    assertThat(table(run, "Latency over HTTP")).contains("| BM25 |", "| sense |");
    assertThat(table(run, "Latency of titles")).contains("| BM25 |", "| sense |");
    assertThat(table(run, "Indexing")).contains("| text_en |", "| SenseField |");
    assertThat(Run.of("bench", set, "--parts=rerank").refusal()).contains("one-line");
  }

  /** Only the bodies tell the posts apart. The last query has more words than Solr has clauses. */
  private static Path writePosts(Path set) throws IOException {
    Files.createDirectory(set);
    String post = "{\"id\": \"%s\", \"title\": \"Help\", \"body\": \"%s\"}%n";
    String log = IntStream.range(0, 2000).mapToObj(i -> " w" + i).collect(joining());
    Files.writeString(
        set.resolve("corpus.jsonl"),
        post.formatted("d1", "The printer jams.") + post.formatted("d2", "My goldfish is hungry."));
    Files.writeString(
        set.resolve("queries.jsonl"),
        post.formatted("q1", "Our printer jams ${here}.")
            + post.formatted("q2", "The goldfish is hungry.")
            + post.replace("Help", "Hungry goldfish").formatted("q3", log));
    Files.writeString(set.resolve("qrels.tsv"), "q1\td1\nq2\td2\nq3\td2\n");
    return set;
  }

  private static String table(Run run, String title) {
    String rest = StringUtils.substringAfter(run.output(), "### " + title);
    return StringUtils.normalizeSpace(StringUtils.substringBefore(rest, "###"));
  }
}
