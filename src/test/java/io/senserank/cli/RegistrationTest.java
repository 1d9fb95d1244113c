package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RegistrationTest {
  private static LocalSolr solr;

  @BeforeAll
  static void start() throws IOException {
    solr = LocalSolr.cloud(1);
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @Test
  void theShippedConfigsetLacksNothing() throws Exception {
    solr.create("shipped", Configset.shipped());
    assertThat(install("shipped", "en").output()).hasLineCount(5).doesNotContain("Added");
  }

  @Test
  void aRefusedLanguageLeavesTheCollectionAsItWas() throws Exception {
    solr.create("plain", Configset.withoutPlugin());
    assertThat(install("plain", "xx").refusal()).contains("no language 'xx'").hasSizeLessThan(500);
    assertThat(install("plain", "en").output()).hasLineCount(5).doesNotContain("Already");
  }

  @Test
  void anotherPluginOfTheSameNameIsNotReplaced() throws Exception {
    String other = "<queryParser name='sense' class='solr.LuceneQParserPlugin'/>";
    solr.create("taken", Configset.withoutPlugin().withConfig(other));
    assertThat(install("taken", "en").refusal()).contains("sense", "LuceneQParserPlugin");
  }

  @Test
  void aMissingCollectionIsNamed() {
    assertThat(install("none", "en").refusal()).contains("/none", "no such collection");
  }

  private static Run install(String collection, String language) {
    return Run.of(
        "install", "--url", solr.url(), "--collection", collection, "--language", language);
  }
}
