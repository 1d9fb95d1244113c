package io.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.senserank.Post;
import io.senserank.SenseRank;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @TempDir Path folder;

  @Test
  void scorePrintsTheLibrarysNumber() {
    String output = Run.of("score", "--measure", "kernel", "@buy a car", "purchase a van").output();
    assertThat(Float.parseFloat(output))
        .isCloseTo(
            SenseRank.bundled().withMeasure("kernel").score("@buy a car", "purchase a van"),
            within(1e-6f));
  }

  @Test
  void scoreGivesALineForEachPair() throws IOException {
    Path pairs = Files.writeString(folder.resolve("p.csv"), "text1;text2\ncar;car\n\ncar;\n");
    assertThat(Run.of("score", "--pairs", pairs).output().lines())
        .containsExactly("1.000000", "0.000000");
  }

  @Test
  void aPairPastTheLimitIsNamedByItsLineAndNothingIsPrinted() throws IOException {
    Path pairs =
        Files.writeString(folder.resolve("p.tsv"), "a\tb\n" + "word ".repeat(200_001) + "\tb\n");
    Run run = Run.of("score", "--pairs", pairs);
    assertThat(run.refusal()).contains("p.tsv, line 2");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void scoresKeepTheOrderOfTheRowsAcrossBatches() throws IOException {
    Path pairs = Files.writeString(folder.resolve("p.tsv"), "car\tcar\ncar\t\ncar\t\n".repeat(400));
    assertThat(Run.of("score", "--pairs", pairs).output())
        .isEqualToNormalizingNewlines("1.000000\n0.000000\n0.000000\n".repeat(400));
  }

  @Test
  void scoreComparesPostsWithTheirBodies() throws IOException {
    Post asked = new Post("It crashes", "The export to PDF stops at the first picture.");
    Post other = new Post("It crashes", "Pasting a table closes the window.");
    Path pairs =
        Files.writeString(
            folder.resolve("p.csv"),
            "title1,body1,title2,body2\n"
                + String.join(",", asked.title(), asked.body(), other.title(), other.body()));
    assertThat(Float.parseFloat(Run.of("score", "--pairs", pairs).output()))
        .isLessThan(1)
        .isCloseTo(SenseRank.bundled().score(asked, other), within(1e-6f));
  }

  @Test
  void aFullDiskIsNamedAsTheCause() throws Exception {
    File full = new File("/dev/full");
    assumeTrue(full.exists(), "this system has no " + full);
    assertThat(complaint(java("-Xmx512m", "score", "a", "b").redirectOutput(full)))
        .isEqualTo("senserank: could not write all of the output: No space left on device");
  }

  @Test
  void runningOutOfMemoryGetsOneLineWithTheRemedyWhileScoreStreams() throws Exception {
    Path pairs = folder.resolve("pairs.tsv.gz");
    try (Writer out =
        new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(pairs)), UTF_8)) {
      for (int i = 0; i < 60_000; i++) {
        out.write(i + "\t" + "x".repeat(3000) + "\tcar\tcar\n");
      }
    }
    assertThat(complaint(java("-Xmx128m", "dedupe", pairs.toString())))
        .matches("senserank: out of memory with a heap of 1\\d\\d MB; .*SENSERANK_OPTS=-Xmx1g");

    Process score = java("-Xmx128m", "score", "--pairs", pairs.toString()).start();
    assertThat(score.inputReader(UTF_8).lines().filter("1.000000"::equals).count())
        .isEqualTo(60_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"train", "adapt"})
  void aLexiconIsNotWrittenOverTheInput(String command) throws IOException {
    Path input = Files.writeString(folder.resolve("p.tsv"), "1\ta\tb\n");
    assertThat(Run.of(command, input, "--out", input).refusal()).contains("would replace");
  }

  @Test
  void explainDrawsLinksAndWhatIsLeftOver() {
    assertThat(Run.of("score", "--explain", "buy a car", "purchase a purple automobile").output())
        .containsPattern("car ── \\d\\.\\d\\d ── automobile +shared sense")
        .containsPattern("purple +unmatched")
        .containsPattern("\\+0\\.\\d{3}  \\w");
  }

  @Test
  void lexiconShowFindsTheLemmaAndItsSenses() {
    assertThat(Run.of("lexicon", "show", "Cars").output())
        .contains("automobile", "02958343-n", "neighbours: ");
    assertThat(Run.of("lexicon", "show", "qzxqzx").output()).contains("No entry");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frobnicate                                      | frobnicate
          lexicon                                         | subcommand
          score one                                       | two texts
          score --measure best a b                        | best
          score --languages xx a b                        | xx
          score --languages en,en,en a b                  | --languages
          score --lexicon none.lexicon a b                | none.lexicon
          score --lexicon pom.xml a b                     | pom.xml
          score --pairs none.tsv                          | none.tsv: no such file
          score --pairs src                               | src: is a folder
          score --pairs pom.xml --encoding klingon        | klingon
          score --encoding latin1 a b                     | --encoding is for --pairs
          dedupe pom.xml                                  | application/xml
          dedupe README.md --fq a:b                       | --fq is for a collection
          dedupe README.md --apply a.csv                  | --apply needs --url
          dedupe --url http://127.0.0.1 --collection a --id-column 1 | --id-column is for a file
          serve --text-column 2                           | --text-column is for --data
          serve --port 70000                              | --port
          serve --shards 0                                | --shards
          serve --language xx                             | xx
          serve --data none.csv                           | none.csv
          install                                         | SOLR_HOME
          install none --field title                      | --url
          install none                                    | none is not a folder
          install --collection a                          | --url
          install --url localhost --collection a          | must look like
          install --url http://127.0.0.1 --collection ../a | ../a
          eval none                                       | none: no such folder
          eval bin                                        | no data set
          eval bin --tasks all                            | all
          bench none --depths 0                           | --depths
          bench none                                      | none
          """)
  void badInputGetsOneLineThatNamesIt(String arguments, String named) {
    assertThat(Run.of((Object[]) arguments.split(" ", -1)).refusal()).contains(named);
  }

  @ParameterizedTest
  @CsvSource({
    "--credential=me:s3cret",
    "--credential me:s3cret",
    "--uri=http://me:s3cret@127.0.0.1/solr",
    "--url=http://me:s3/cret@127.0.0.1/solr --collection=a"
  })
  void aMistakeDoesNotShowThePassword(String arguments) {
    assertThat(Run.of((Object[]) ("install none " + arguments).split(" ", -1)).refusal())
        .doesNotContain("cret");
  }

  private static ProcessBuilder java(String heap, String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder command =
        new ProcessBuilder(
            java, heap, "-XX:TieredStopAtLevel=1", "-cp", classPath, Main.class.getName());
    command.command().addAll(List.of(arguments));
    command.environment().put("LC_ALL", "C.UTF-8");
    return command;
  }

  private static String complaint(ProcessBuilder command) throws Exception {
    Process process = command.start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isOne();
    return err.strip();
  }
}
