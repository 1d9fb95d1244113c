package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.local.Configset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** The encoder's add-on, whose native library the security policy must allow. */
@OnEachSolr
@Tag("encoder")
class RealEncoderIT {
  private static final String QUERY = "My laptop does not boot";
  private static final String FIRST = "My notebook computer will not start up";
  private static final String SECOND = "Which boots suit a laptop bag?";

  @Parameter String version;
  @TempDir Path folder;

  @Test
  void afterInstallItScoresAsTheLibraryDoes() throws Exception {
    try (RealSolr solr = new RealSolr(version, folder)) {
      Path policy = solr.installation().resolve("server/etc/security.policy");
      assertThat(Run.of("install", solr.home(), "--encoder").output()).contains("Added to");
      assertThat(Run.of("install", solr.home(), "--encoder").output()).contains("already lets");
      assertThat(contentOf(policy.toFile())).containsOnlyOnce("grant codeBase");
      SenseRank library = SenseRank.bundled().withMeasure("deep");
      Endpoint site = started(solr);
      assertThat(site.ask("/similar", "q=" + QUERY, "sense.measure=deep").ids()).startsWith("1");
      assertThat(site.select("q={!func}sense(question,$t,deep)", "t=" + QUERY).scores())
          .isEqualTo(Map.of("1", library.score(QUERY, FIRST), "2", library.score(QUERY, SECOND)));
    }
  }

  @Test
  void withoutTheGrantSolrQuotesItAndGoesOn() throws Exception {
    assumeTrue(version.equals("9.10.1"), "one Solr with a security manager is enough");
    try (RealSolr solr = new RealSolr(version, folder)) {
      Path policy = solr.installation().resolve("server/etc/security.policy");
      String before = Files.readString(policy);
      Run.of("install", solr.home(), "--encoder").output();
      Files.writeString(policy, before);
      Endpoint site = started(solr);
      assertThat(site.ask("/similar", "q=" + QUERY, "sense.measure=deep").refusal())
          .contains("security.policy", "lib/senserank-encoder.jar", "loadLibrary.*");
      assertThat(site.ask("/similar", "q=" + QUERY).ids()).contains("1");
    }
  }

  private static Endpoint started(RealSolr solr) throws Exception {
    Configset.shipped().writeTo(solr.home().resolve("site/conf"));

    solr.startStandalone("-XX:TieredStopAtLevel=1");
    solr.endpoint("admin").get("/cores?action=CREATE&name=site").ok();
    Endpoint site = solr.endpoint("site");
    site.update(
            List.of(Map.of("id", "1", "question", FIRST), Map.of("id", "2", "question", SECOND)))
        .ok();
    return site;
  }
}
