package io.senserank.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataSetTest {
  @ParameterizedTest
  @CsvSource({
    "2017.4a.es-en,es,en",
    "xquad-tr-en,tr,en",
    "arabic-dev,ar,ar",
    "2016.answer-answer,en,en"
  })
  void theNameTellsTheLanguages(String name, String ofQueries, String ofDocuments) {
    DataSet set = new DataSet(name, DataSet.Kind.GRADED_PAIRS, Path.of(name));
    assertThat(List.of(set.queryLanguage(), set.documentLanguage()))
        .containsExactly(ofQueries, ofDocuments);
  }

  @Test
  void trainingSetsAreMeasuredOnlyByTheirWholeName(@TempDir Path data) throws IOException {
    Files.createFile(data.resolve("site-dev.pairs.tsv"));
    Files.createFile(data.resolve("site-train.pairs.tsv"));
    assertThat(DataSet.find(data, List.of("site")))
        .extracting(DataSet::name)
        .containsExactly("site-dev");
    assertThat(DataSet.find(data, List.of("site-train")))
        .extracting(DataSet::name)
        .containsExactly("site-train");
  }
}
