package io.senserank.train.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.senserank.Post;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdaptationTest {
  @TempDir Path folder;
  private final Lexicon bundled = Lexicons.inUserCache().bundled();
  private final ToyEncoder teacher = new ToyEncoder();

  @Test
  void repeatedJargonGetsARowAndUnseenWordsKeepTheirs() throws IOException {
    List<String> texts =
        List.of("Zorblax fails", "restart zorblax", "restart zorblax", "one qwertzing", "?!", "ก");

    Adaptation.Report report = Adaptation.run(bundled, posts(texts), 100, teacher, out());
    Lexicon adapted = Lexicons.in(folder.resolve("cache")).open(out());

    assertThat(report.texts()).isEqualTo(4);
    assertThat(report.newWords()).isEqualTo(1);
    assertThat(report.agreementAfter()).isGreaterThan(report.agreementBefore() + 0.3);
    assertThat(adapted.vectors().words()).contains("zorblax").doesNotContain("qwertzing");
    assertThat(adapted.vectors().vector("giraffe")).isEqualTo(bundled.vectors().vector("giraffe"));
    assertThat(adapted.synsetCount()).isEqualTo(bundled.synsetCount());
    assertThat(adapted.manifest().version()).isNotEqualTo(bundled.manifest().version());
  }

  @Test
  void senseLeansOnTheVectorsOnceHoweverOftenTheyAreAdapted() throws IOException {
    Lexicons lexicons = Lexicons.in(folder.resolve("cache"));
    Adaptation.run(bundled, posts(List.of("a first text")), 1, teacher, out());
    Lexicon once = lexicons.open(out());
    Adaptation.run(once, posts(List.of("a second text")), 1, teacher, folder.resolve("twice"));

    assertThat(sense(lexicons.open(folder.resolve("twice"))))
        .isEqualTo(sense(once))
        .isNotEqualTo(sense(bundled));
  }

  @Test
  void embedsNoMoreThanTheSample() throws IOException {
    Adaptation.run(
        bundled, posts(List.of("long ".repeat(100_000), "b".repeat(5000))), 1, teacher, out());

    assertThat(teacher.textsEmbedded).isEqualTo(1);
  }

  @Test
  void refusesTextsWithoutWordsAndWritesNothing() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Adaptation.run(bundled, posts(List.of("", "42")), 100, teacher, out()))
        .withMessageContaining("no text with a word");
    assertThat(out()).doesNotExist();
  }

  private static String sense(Lexicon lexicon) throws IOException {
    return Files.readString(lexicon.file("sense.model").orElseThrow());
  }

  private Path out() {
    return folder.resolve("adapted.lexicon");
  }

  private static List<Post> posts(List<String> texts) {
    return texts.stream().map(Post::of).toList();
  }
}
