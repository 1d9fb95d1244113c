package io.senserank.cli.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.cli.Run;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LexiconSwitchCommandTest {
  private static final String OTHER_TYPE =
      "<fieldType name=\"other\" class=\"io.senserank.solr.SenseField\"/>";

  @Test
  void switchesTheNamedFieldTypesAndSaysWhatIsWrong() throws Exception {
    try (LocalSolr solr = LocalSolr.standalone()) {
      solr.create("forum", Configset.shipped().withSchema(OTHER_TYPE));
      solr.create("stock", Configset.withoutPlugin());
      Path small = Path.of("test-index/format-2/small.lexicon");
      Files.copy(small, solr.home().resolve("site.lexicon"));
      String version = Lexicons.inUserCache().open(small).manifest().version();

      assertThat(run(solr, "forum", "site.lexicon", "--field-type", "other").output())
          .isEqualToIgnoringNewLines("other now uses site.lexicon, version " + version + ".");
      assertThat(run(solr, "forum", "site.lexicon").refusal())
          .contains("different lexicons", "sense_en");
      assertThat(run(solr, "forum").output())
          .contains("other now uses site.lexicon", "sense_en now uses the bundled lexicon");
      assertThat(run(solr, "forum", "--bundled", "--field-type", "other").output())
          .contains("other now uses the bundled lexicon");
      assertThat(run(solr, "forum", "absent.lexicon").refusal())
          .contains("absent.lexicon does not exist");
      assertThat(run(solr, "stock", "site.lexicon").refusal()).contains("does not use SenseRank");
    }
  }

  private static Run run(LocalSolr solr, String collection, String... more) {
    Stream<String> start =
        Stream.of("lexicon", "switch", "--url", solr.url(), "--collection", collection);
    return Run.of(Stream.concat(start, Stream.of(more)).toArray());
  }
}
