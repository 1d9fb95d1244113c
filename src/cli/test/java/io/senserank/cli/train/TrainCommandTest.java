package io.senserank.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Post;
import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainCommandTest {
  @TempDir Path folder;

  /** On this site "urgent ticket" changes nothing, and "again" makes a new question. */
  private Path pairs(int questions) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String question : Samples.QUESTIONS.subList(0, questions)) {
      rows.add("1\t" + question + "\turgent ticket " + question);
      rows.add("0\t" + question + "\t" + question + " again");
    }
    return Files.write(folder.resolve("pairs.tsv"), rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense", "duplicate"})
  void learnsASitesHabitsAndWritesThemToALexicon(String measure) throws IOException {
    Path out = folder.resolve("site.lexicon");
    String report = Run.of("train", pairs(150), "--measure", measure, "--out", out).output();
    assertThat(report).contains("Took the new weights of " + measure, "On 40 searches");
    String query = "How do I repot an orchid?";
    List<String> texts = List.of("urgent ticket " + query, query + " again");
    float[] before = SenseRank.bundled().withMeasure(measure).scores(query, texts);
    float[] after = SenseRank.open(out).withMeasure(measure).scores(query, texts);
    assertThat(before[0]).isLessThan(before[1]);
    assertThat(after[0]).isGreaterThan(after[1]);
  }

  @Test
  void learnsFromDuplicatePostsAlone() throws IOException {
    List<String> rows = new ArrayList<>(List.of("title1\tbody1\ttitle2\tbody2"));
    List<String> others = new ArrayList<>(List.of("title\tbody"));
    for (int i = 0; i < 39; i++) {
      rows.add(cells(Tickets.duplicate(i)) + "\t" + cells(Tickets.original(i)));
      others.add(cells(Tickets.lookAlike(i)));
    }
    Path pairs = Files.write(folder.resolve("pairs.tsv"), rows);
    Path among = Files.write(folder.resolve("posts.tsv"), others);
    Path out = folder.resolve("site.lexicon");

    assertThat(Run.of("train", pairs, "--among", among, "--out", out).output())
        .contains("Took the new weights of sense");
    float[] scores =
        SenseRank.open(out)
            .scores(Tickets.duplicate(39), List.of(Tickets.original(39), Tickets.lookAlike(39)));
    assertThat(scores[0]).isGreaterThan(scores[1]);
  }

  /** Any weights tell a copy from a random question, so these pairs cannot show a gain. */
  @Test
  void keepsTheOldWeightsUnlessSearchesImprove() throws IOException {
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      String question = Samples.QUESTIONS.get(i);
      rows.add("1\t" + question + "\tPlease, " + question);
      rows.add("0\t" + question + "\t" + Samples.QUESTIONS.get(i + 80));
    }
    Path out = folder.resolve("site.lexicon");

    assertThat(
            Run.of("train", Files.write(folder.resolve("easy.tsv"), rows), "--out", out).output())
        .contains("Kept the old weights of sense");
    assertThat(Lexicons.inUserCache().open(out).manifest())
        .isEqualTo(Lexicons.inUserCache().bundled().manifest());
  }

  @Test
  void saysWhenThereIsTooLittleToGoByAndRefusesAMeasureWithoutWeights() throws IOException {
    Path out = folder.resolve("site.lexicon");
    assertThat(Run.of("train", pairs(3), "--measure", "kernel", "--out", out).refusal())
        .contains("kernel");
    assertThat(out).doesNotExist();
    assertThat(Run.of("train", pairs(3), "--out", out).output()).contains("Too little to go by");
  }

  private static String cells(Post post) {
    return post.title() + "\t" + post.body();
  }
}
