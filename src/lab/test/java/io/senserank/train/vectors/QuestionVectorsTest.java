package io.senserank.train.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Lexicons;
import io.senserank.lexicon.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionVectorsTest {
  @Test
  void fittedRowsStandInForTheTablesOwnAndNoOthersChange(@TempDir Path folder) throws IOException {
    Lexicon bundled = Lexicons.inUserCache().bundled();
    Path rows = folder.resolve("rows");
    Path out = folder.resolve("tuned.lexicon");
    List<String> texts = List.of("wash the car", "sell the car", "wash the dog");

    QuestionVectors.fit(texts, bundled, new ToyEncoder(), rows);
    LexiconArchive.copyOf(bundled).put(LexiconFormat.QUESTION_VECTORS, rows).write(out);

    WordVectors tuned = Lexicons.in(folder.resolve("cache")).open(out).vectors();
    WordVectors open = Variants.untuned(bundled).vectors();
    assertThat(tuned.vector("car"))
        .isNotEqualTo(open.vector("car"))
        .isEqualTo(tuned.table().get("car"));
    assertThat(tuned.vector("money")).isEqualTo(open.vector("money"));
    assertThat(tuned.words()).isEqualTo(open.words());
  }
}
