package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.SenseRank;
import io.senserank.search.Duplicates.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The measures {@code deep} and {@code deep_duplicate} in the library and the commands. */
@Tag("encoder")
class DeepMeasuresTest {
  private static final Path CASES = Path.of("src/english/test/resources/io/senserank/similarity");
  private static final SenseRank DEEP = SenseRank.bundled().withMeasure("deep");
  private static final SenseRank VERDICT = DEEP.withMeasure("deep_duplicate");

  private static final List<String> TEXTS =
      List.of(
          "How do I stop my laptop from overheating while I play games?",
          "My laptop overheats during gaming, how can I prevent that?",
          "Which laptop is best for games?");

  @TempDir Path folder;

  private static List<List<String>> contrasts() throws IOException {
    return Files.readAllLines(CASES.resolve("contrast.tsv")).stream()
        .map(line -> List.of(line.split("\t", -1)))
        .toList();
  }

  @Test
  void noLookAlikeIsFlaggedAndMostRewordingsAre() throws IOException {
    assertThat(contrasts())
        .filteredOn(row -> VERDICT.score(row.get(1), row.get(3)) >= 0.5)
        .isEmpty();
    assertThat(contrasts())
        .filteredOn(row -> VERDICT.score(row.get(1), row.get(2)) < 0.5)
        .hasSizeLessThanOrEqualTo(contrasts().size() / 4);
  }

  @Test
  void aRewordingNearlyAlwaysRanksAboveALookAlike() throws IOException {
    assertThat(contrasts())
        .filteredOn(row -> DEEP.score(row.get(1), row.get(2)) <= DEEP.score(row.get(1), row.get(3)))
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void formsSignaturesAndTracesSeldomMislead() throws IOException {
    List<JsonNode> cases =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(CASES.resolve("posts.jsonl").toFile())
            .readAll();
    assertThat(cases).filteredOn(each -> isFlagged(each, "different")).hasSizeLessThanOrEqualTo(2);
    assertThat(cases)
        .filteredOn(each -> !isFlagged(each, "same"))
        .hasSizeLessThanOrEqualTo(cases.size() * 15 / 100);
  }

  private static boolean isFlagged(JsonNode each, String other) {
    return VERDICT.score(each.get("text").asText(), each.get(other).asText()) >= 0.5;
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "???", "😀", "a", "Thanks!", "日本語", "<p></p>", "\0 x"})
  void oddTextsScoreAsTheyAreExplained(String odd) {
    for (SenseRank measure : List.of(DEEP, VERDICT)) {
      for (String other : List.of(odd, TEXTS.get(0), "word ".repeat(5000))) {
        assertThat(measure.score(odd, other))
            .isBetween(0f, 1f)
            .isEqualTo(measure.explain(odd, other).score());
        assertThat(measure.score(other, odd)).isBetween(0f, 1f);
      }
    }
  }

  @Test
  void aCopyScoresOne() {
    assertThat(VERDICT.score("Dark mode?", "dark mode")).isEqualTo(1);
  }

  @Test
  void dedupeAndTheLibraryFindARewording() throws IOException {
    List<Match> pairs = DEEP.duplicates(TEXTS, 0.5f).pairs();
    assertThat(pairs).extracting(Match::second).containsExactly(1);
    assertThat(pairs.get(0).score())
        .isCloseTo(VERDICT.score(TEXTS.get(0), TEXTS.get(1)), within(0.03f));
    Path file = Files.write(folder.resolve("texts.txt"), TEXTS);
    assertThat(Run.of("dedupe", file, "--pairs", "--measure=deep_duplicate").output())
        .contains(
            TEXTS.get(0),
            TEXTS.get(1),
            String.format(Locale.ROOT, "%.3f", pairs.get(0).score()).substring(0, 4))
        .doesNotContain(TEXTS.get(2));
    assertThat(Run.of("dedupe", file, "--measure=deep").refusal())
        .contains("duplicate or deep_duplicate");
  }

  @Test
  void calibrateRecommendsAThreshold() throws IOException {
    Path file =
        Files.write(
            folder.resolve("pairs.tsv"),
            contrasts().stream().map(row -> row.get(2) + "\t" + row.get(1)).toList());
    assertThat(Run.of("calibrate", file, "--measure=deep_duplicate", "--precision=0.8").output())
        .contains("Recommended threshold");
  }

  /** Its clients wait in the common pool for a Solr in the same process. */
  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void evalSearchesByBothMeasures() throws IOException {
    Path set = Files.createDirectory(folder.resolve("contrasts"));
    List<List<String>> rows = contrasts();
    for (int i = 0; i < rows.size(); i++) {
      append(set.resolve("queries.tsv"), "q" + i + "\tPlease: " + rows.get(i).get(1));
      append(set.resolve("corpus.tsv"), "d" + i + "\t" + rows.get(i).get(2) + " Anyone?");
      append(set.resolve("qrels.tsv"), "q" + i + "\td" + i);
    }
    assertThat(
            Run.of(
                    "eval",
                    folder,
                    "--tasks=ranking",
                    "--peers=none",
                    "--measures=deep,deep_duplicate")
                .output())
        .containsPattern("deep +\\| +[01]?\\.[09]")
        .contains("deep_duplicate");
  }

  private static void append(Path file, String line) throws IOException {
    Files.write(file, List.of(line), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  @Test
  void scoreDrawsTheEncodersPart() {
    assertThat(Run.of("score", "--measure=deep", "--explain", TEXTS.get(0), TEXTS.get(1)).output())
        .contains("sentence encoder");
  }
}
