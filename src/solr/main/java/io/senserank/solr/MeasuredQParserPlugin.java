package io.senserank.solr;

import io.senserank.solr.query.SenseMetrics;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.metrics.SolrMetricsContext;
import org.apache.solr.schema.FieldType;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;

/** A parser that reports counts, times and the versions of its core's lexicons. */
abstract class MeasuredQParserPlugin extends QParserPlugin implements ResourceLoaderAware {
  final SenseMetrics metrics = new SenseMetrics();

  private final String name;
  private @Nullable SolrMetricsContext context;
  private @Nullable SolrResourceLoader loader;

  MeasuredQParserPlugin(String name) {
    this.name = name;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public void inform(ResourceLoader resources) {
    SupportedSolr.check();
    loader = (SolrResourceLoader) resources;
  }

  @Override
  public void initializeMetrics(SolrMetricsContext parent, String scope) {
    context = parent.getChildContext(this);
    metrics.register(context, scope, this::lexiconVersions);
  }

  @Override
  public @Nullable SolrMetricsContext getSolrMetricsContext() {
    return context;
  }

  /** By field type. Solr does not give a parser its core, so that is found by its loader. */
  @SuppressWarnings("deprecation") // The other ways to list cores would open closed ones.
  Map<String, String> lexiconVersions() {
    Map<String, String> versions = new TreeMap<>();
    if (loader != null && loader.getCoreContainer() != null) {
      for (SolrCore core : loader.getCoreContainer().getCores()) {
        if (core.getResourceLoader() == loader) {
          for (FieldType type : core.getLatestSchema().getFieldTypes().values()) {
            if (type instanceof SenseField field) {
              versions.put(type.getTypeName(), field.vocabulary().lexicon().manifest().version());
            }
          }
        }
      }
    }
    return versions;
  }
}
