package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.multistage.WithModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultistageCommandsTest {
  @TempDir Path folder;

  @Test
  void tooFewPairsAreRefusedAndNothingIsWritten() throws IOException {
    assertThat(train(10).refusal()).contains("50 to 20000 pairs", "there are 10");
    assertThat(folder.resolve("lexicon")).doesNotExist();
  }

  @Test
  @WithModels
  void scoreUsesTheModelThatTrainWrote() throws IOException {
    assertThat(train(60).output()).contains("development pairs", "Wrote");
    Run score =
        Run.of(
            "score",
            "--measure",
            "multistage",
            "--lexicon",
            folder.resolve("lexicon"),
            "I buy 99 cars",
            "Boil an egg");
    assertThat(Double.parseDouble(score.output())).isGreaterThan(0.7);
  }

  @Test
  @WithModels
  void theExplanationListsTheFeatures() {
    Run score =
        Run.of("score", "--measure", "multistage", "--explain", "I love cats", "I love dogs");
    assertThat(score.output()).contains("verb nodes", "unmatched parts of speech");
  }

  /** The unrelated texts are the good pairs, which no shipped model would say. */
  private Run train(int pairs) throws IOException {
    Path file =
        Files.write(
            folder.resolve("pairs.tsv"),
            IntStream.range(0, pairs)
                .mapToObj(
                    i ->
                        "%d\tI buy %d cars\t%s"
                            .formatted(
                                i % 2, i, i % 2 == 0 ? "I bought " + i + " cars" : "Boil an egg"))
                .toList());
    return Run.of("train", "--measure", "multistage", file, "--out", folder.resolve("lexicon"));
  }
}
