package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.SenseRank;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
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
        Files.writeString(folder.resolve("p.tsv"), "a\tb\n" + "word ".repeat(3000) + "\tb\n");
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
  void outputThatCannotBeWrittenIsAFailure() {
    StringWriter err = new StringWriter();
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    assertThat(Main.run(closed, new PrintWriter(err), "score", "a", "b")).isNotZero();
    assertThat(err.toString()).contains("could not write");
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
}
