package io.senserank.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import io.senserank.files.UserFile;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFileTest {
  private static LocalSolr solr;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    solr = LocalSolr.standalone();
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @Test
  void aSecondFileWithoutIdsOverwritesNothingAndAFileMayBeGivenAgain() throws Exception {
    solr.create("months", ServeCommand.configset("en", null));
    DataFile january = data("Why?\nHow?\nWhy?\n");
    DataFile february = data("When?\nWhere?\n");

    assertThat(january.addTo(solr, "months", true)).isEqualTo("Indexed 3 questions.");
    february.addTo(solr, "months", true);

    assertThat(january.addTo(solr, "months", true)).contains("3 were there already");
    assertThat(february.addTo(solr, "months", true)).contains("2 were there already");
    assertThat(indexed("months"))
        .containsExactly(
            new Entry("1", "Why?"),
            new Entry("2", "How?"),
            new Entry("3", "Why?"),
            new Entry("4", "When?"),
            new Entry("5", "Where?"));
  }

  @Test
  void anIndexWithoutAFieldForBodiesTakesEachPostAsOneText() throws Exception {
    solr.create(
        "old",
        Configset.withoutPlugin().replace(Configset.SCHEMA, "<field name=\"body\"[^>]*>", ""));

    data("id,title,body\na,Why?,It broke.\n").addTo(solr, "old", false);

    assertThat(indexed("old")).containsExactly(new Entry("a", "Why?\n\nIt broke."));
  }

  private DataFile data(String content) throws IOException {
    UserFile file = new UserFile(Files.writeString(folder.resolve("export"), content));
    return new DataFile(TextFile.of(file, TextFile.Columns.AUTOMATIC, List.of()));
  }

  private static List<Entry> indexed(String core) throws IOException {
    try (SolrCollection collection = new SolrCollection(solr.url(), core, null)) {
      return collection.posts("question", "body", List.of());
    }
  }
}
