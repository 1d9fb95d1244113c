package io.senserank.solr.field;

import io.senserank.search.candidates.CacheWarmer;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.solr.SenseField;
import io.senserank.solr.request.Options;
import io.senserank.text.word.Vocabulary;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.AbstractSolrEventListener;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Fills the plugin's caches from a core's index: when the core loads, and again each time the index
 * has grown by a quarter, until it is larger than the caches.
 */
public final class WarmingListener extends AbstractSolrEventListener {
  private static final Logger LOG = LoggerFactory.getLogger(WarmingListener.class);
  private static final int FEWEST_DOCUMENTS = 1000;

  /** The caches are shared, so the cores of a node take turns. */
  private static final Object ONE_AT_A_TIME = new Object();

  /** Solr calls its listeners from one thread. */
  private int documentsWhenWarmed;

  private WarmingListener(SolrCore core) {
    super(core);
  }

  /** Call it only while the core loads. */
  public static void addTo(SolrCore core) {
    WarmingListener listener = new WarmingListener(core);
    core.registerFirstSearcherListener(listener);
    core.registerNewSearcherListener(listener);
  }

  @Override
  public void newSearcher(SolrIndexSearcher searcher, @Nullable SolrIndexSearcher previous) {
    SolrCore core = getCore();
    CoreLexicons.of(core).releaseOld();
    int documents = Math.min(searcher.maxDoc(), CacheWarmer.MOST_DOCUMENTS);
    if (documents < Math.max(FEWEST_DOCUMENTS, documentsWhenWarmed * 5 / 4)
        || (previous != null && isBeingWritten(searcher))) {
      return;
    }
    documentsWhenWarmed = documents;
    List<FieldQuery> fields = searchedFields(searcher, type -> type.vocabulary(core));
    // On the core's own executor, so that neither a commit nor the core's start waits for it.
    DirectoryReader index = searcher.getRawReader();
    index.incRef();
    core.runAsync(
        () -> {
          try (Closeable held = index::decRef) {
            synchronized (ONE_AT_A_TIME) {
              LOG.info("{}: {}", core.getName(), CacheWarmer.warm(index, fields, core::isClosed));
            }
          } catch (IOException | RuntimeException e) {
            LOG.warn("Could not fill the caches from {}", core.getName(), e);
          }
        });
  }

  /** A bulk load should not share the processor; its last commit will come. */
  private static boolean isBeingWritten(SolrIndexSearcher searcher) {
    try {
      return !searcher.getRawReader().isCurrent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The index's fields, each with the body that a handler gives it.
   *
   * @param vocabularies gives null for a type whose fields are left out
   */
  static List<FieldQuery> searchedFields(
      SolrIndexSearcher searcher, Function<SenseField, @Nullable Vocabulary> vocabularies) {
    Map<String, Vocabulary> indexed = new TreeMap<>();
    for (FieldInfo field : searcher.getFieldInfos()) {
      if (searcher.getSchema().getFieldTypeNoEx(field.name) instanceof SenseField type
          && field.getDocValuesType() != DocValuesType.NONE) {
        indexed.computeIfAbsent(field.name, name -> vocabularies.apply(type));
      }
    }
    Map<String, String> bodies = bodyFields(searcher.getCore());
    bodies
        .entrySet()
        .removeIf(pair -> !indexed.keySet().containsAll(List.of(pair.getKey(), pair.getValue())));
    List<FieldQuery> fields = new ArrayList<>();
    indexed.forEach(
        (name, words) -> {
          String body = bodies.get(name);
          FieldQuery field = FieldQuery.of(name, Comparison.of(Measures.SENSE, words, words), "");
          if (body != null) {
            fields.add(field.withBody(new FieldQuery.Body(body, TextSource.DOC_VALUES)));
          } else if (!bodies.containsValue(name)) {
            fields.add(field);
          }
        });
    return fields;
  }

  /** By the field of their title, as the handlers' defaults have them. */
  private static Map<String, String> bodyFields(SolrCore core) {
    Map<String, String> bodies = new HashMap<>();
    for (var holder : core.getRequestHandlers().getRegistry().values()) {
      if (holder.isLoaded()
          && holder.get() instanceof RequestHandlerBase handler
          && handler.getInitArgs() != null
          && handler.getInitArgs().get(PluginInfo.DEFAULTS) instanceof NamedList<?> list) {
        SolrParams defaults = list.toSolrParams();
        String title = defaults.get(Options.PREFIX + Options.FIELDS, defaults.get(CommonParams.DF));
        String body = defaults.get(Options.PREFIX + Options.BODY_FIELD);
        if (title != null && body != null) {
          bodies.put(title, body);
        }
      }
    }
    return bodies;
  }
}
