package io.senserank.solr;

import io.senserank.cli.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;

/** The jar as a module of two SolrCloud nodes. */
@OnEachSolr
class RealCloudIT implements InstalledContract {
  private static final String MODULE = "-Dsolr.modules=senserank";

  @TempDir static Path folder;
  @Parameter String version;
  private RealSolr first;
  private RealSolr second;

  @BeforeParameterizedClassInvocation
  void start(String version) throws Exception {
    first = new RealSolr(version, folder.resolve(version + "-1"));
    second = new RealSolr(version, folder.resolve(version + "-2"));
    Run.of("install", first.installation()).output();
    Run.of("install", second.installation()).output();
    first.startCloud(MODULE);
    second.join(first, MODULE);
    first.create("forum", Forum.configset(), 2);
    first.create("scratch", Forum.configset(), 2);
    Forum.fill(forum());
  }

  @AfterParameterizedClassInvocation
  void stop() {
    second.close();
    first.close();
  }

  @Override
  public List<RealSolr> nodes() {
    return List.of(first, second);
  }

  @Override
  public Endpoint forum() {
    return first.endpoint("forum");
  }

  @Override
  public Endpoint scratch() {
    return second.endpoint("scratch");
  }

  @Override
  public int shards() {
    return 2;
  }
}
