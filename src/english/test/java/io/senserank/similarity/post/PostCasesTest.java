package io.senserank.similarity.post;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.similarity.measure.Measures;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The model-written cases of what people really post, judged with no collection to go by. */
class PostCasesTest {
  record Case(String kind, String text, String same, String different) {}

  private static final SenseRank VERDICT = Samples.RANK.withMeasure(Measures.DUPLICATE);

  private static List<Case> cases() throws IOException {
    return new ObjectMapper()
        .readerFor(Case.class)
        .<Case>readValues(
            new File("src/english/test/resources/io/senserank/similarity/posts.jsonl"))
        .readAll();
  }

  @Test
  void flagsAtMostTwoThatAreDifferent() throws IOException {
    assertThat(misjudged(Case::different, true)).hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void flagsMostThatAreTheSame() throws IOException {
    assertThat(misjudged(Case::same, false)).hasSizeLessThanOrEqualTo(cases().size() * 15 / 100);
  }

  private static List<String> misjudged(Function<Case, String> other, boolean flagged)
      throws IOException {
    List<String> wrong = new ArrayList<>();
    for (Case each : cases()) {
      float score = VERDICT.score(each.text, other.apply(each));
      if (score >= Measures.DUPLICATE_THRESHOLD == flagged) {
        wrong.add(
            "%.2f %s: %.70s".formatted(score, each.kind, other.apply(each).replace('\n', ' ')));
      }
    }
    return wrong;
  }
}
