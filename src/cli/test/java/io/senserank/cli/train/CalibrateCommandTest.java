package io.senserank.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Post;
import io.senserank.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final String DUPLICATES =
      """
      How can I learn to play the guitar?\tHow do I learn to play guitar?
      Why is the sky blue?\twhy is the sky blue
      """;

  @TempDir Path folder;

  @Test
  void aFewLabelledPairsGiveATableAndAPlotButNoRecommendation() throws IOException {
    Path pairs =
        file(
            """
            question1,question2,is_duplicate
            How can I learn to play the guitar?,How do I learn to play guitar?,yes
            Why is the sky blue?,why is the sky blue,yes
            Why is the sky blue?,Where can I buy a piano?,no
            """);

    assertThat(Run.of("calibrate", pairs).output())
        .containsPattern("0\\.50 +2 +1\\.000 +1\\.000")
        .containsPattern("1\\.00 +1 +1\\.000 +0\\.500")
        .contains("P precision, r recall", "Too little to go by")
        .doesNotContainIgnoringCase("recommended");
  }

  @Test
  void enoughFlagsGiveARecommendation() throws IOException {
    StringBuilder rows = new StringBuilder("title1\tbody1\ttitle2\tbody2\tlabel\n");
    for (int i = 0; i < 12; i++) {
      Post post = Tickets.original(i);
      String first = post.title() + "\t" + post.body() + "\t";
      rows.append(first + post.title() + "\tHi, " + post.body() + "\t1\n");
      rows.append(
          first + Tickets.lookAlike(i).title() + "\t" + Tickets.lookAlike(i).body() + "\t0\n");
    }

    assertThat(Run.of("calibrate", file(rows.toString())).output())
        .contains("<- recommended", "With 12 flagged", "at least 0.76")
        .containsPattern("threshold: [01]\\.\\d\\d, with precision 1.000 and recall 1.000");
  }

  @Test
  void duplicatesAloneAreAskedAmongTheOtherTexts() throws IOException {
    Path pairs = file(DUPLICATES);
    Path others = Files.writeString(folder.resolve("others.txt"), "Why is the sky blue??\n");

    assertThat(Run.of("calibrate", pairs).output()).containsPattern("0\\.50 +2 +1\\.000 +1\\.000");
    assertThat(Run.of("calibrate", pairs, "--among", others).output())
        .containsPattern("0\\.50 +3 +0\\.667 +1\\.000")
        .contains("No threshold reaches a precision of 0.9");
  }

  @Test
  void aKnownTextWithOtherSpacesIsTheSamePost() throws IOException {
    Path pairs = file(DUPLICATES);
    Path others = Files.writeString(folder.resolve("others.txt"), "Why is\u00a0the  sky blue?\n");

    assertThat(Run.of("calibrate", pairs, "--among", others).output())
        .isEqualTo(Run.of("calibrate", pairs).output());
  }

  @Test
  void duplicatesOfOneOriginalAreNotCountedAgainstEachOther() throws IOException {
    Path pairs = file(DUPLICATES + "Why is the sky blue??\twhy is the sky blue\n");

    assertThat(Run.of("calibrate", pairs).output()).containsPattern("0\\.50 +3 +1\\.000 +1\\.000");
  }

  @Test
  void headerOfRolesIsNeitherAPairNorALabel() throws IOException {
    assertThat(Run.of("calibrate", file("Duplicate\tOriginal\n" + DUPLICATES)).output())
        .isEqualTo(Run.of("calibrate", file(DUPLICATES)).output());
  }

  @Test
  void columnOfIdsIsNotTakenForLabels() throws IOException {
    Path pairs = file("1\tA car\ta car\n2\tThe sky\tthe sky\n");

    assertThat(Run.of("calibrate", pairs).refusal()).contains("line 2", "--unlabelled");
    assertThat(Run.of("calibrate", pairs, "--unlabelled").output()).contains("cut-off");
  }

  @Test
  void refusesFileWithoutDuplicates() throws IOException {
    assertThat(Run.of("calibrate", file("0\tA car\tThe sky\n")).refusal()).contains("no pair of");
    assertThat(Run.of("calibrate", file("")).refusal()).contains("no pair of");
  }

  private Path file(String content) throws IOException {
    return Files.writeString(folder.resolve("pairs.txt"), content);
  }
}
