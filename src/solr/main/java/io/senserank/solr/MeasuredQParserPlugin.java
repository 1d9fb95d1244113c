package io.senserank.solr;

import io.senserank.solr.field.CoreLexicons;
import io.senserank.solr.version.MetricsQParserPlugin;
import java.util.Map;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
import org.jspecify.annotations.Nullable;

/** A parser that reports counts, times and the versions of its core's lexicons. */
abstract class MeasuredQParserPlugin extends MetricsQParserPlugin implements ResourceLoaderAware {
  private @Nullable SolrResourceLoader loader;

  MeasuredQParserPlugin(String name) {
    super(name);
  }

  @Override
  public void inform(ResourceLoader resources) {
    loader = (SolrResourceLoader) resources;
    CoreSetup.request(loader);
  }

  /** Solr does not give a parser its core, so that is found by its loader. */
  @Override
  @SuppressWarnings("deprecation") // The other ways to list cores would open closed ones.
  protected Map<String, String> lexiconVersions() {
    if (loader != null && loader.getCoreContainer() != null) {
      for (SolrCore core : loader.getCoreContainer().getCores()) {
        if (core.getResourceLoader() == loader) {
          return CoreLexicons.of(core).versions();
        }
      }
    }
    return Map.of();
  }
}
