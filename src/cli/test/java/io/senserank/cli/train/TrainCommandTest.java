package io.senserank.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.cli.Run;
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
    assertThat(report)
        .contains("Average precision on the 60 pairs kept aside")
        .doesNotContain("did not help");
    String query = "How do I repot an orchid?";
    List<String> texts = List.of("urgent ticket " + query, query + " again");
    float[] before = SenseRank.bundled().withMeasure(measure).scores(query, texts);
    float[] after = SenseRank.open(out).withMeasure(measure).scores(query, texts);
    assertThat(before[0]).isLessThan(before[1]);
    assertThat(after[0]).isGreaterThan(after[1]);
  }

  @Test
  void refusesTooFewPairsAndAMeasureWithoutWeights() throws IOException {
    Path out = folder.resolve("site.lexicon");
    assertThat(Run.of("train", pairs(3), "--out", out).refusal())
        .contains("at least 50", "there are 6");
    assertThat(Run.of("train", pairs(3), "--measure", "kernel", "--out", out).refusal())
        .contains("kernel");
    assertThat(out).doesNotExist();
  }
}
