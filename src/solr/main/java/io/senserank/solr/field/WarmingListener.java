package io.senserank.solr.field;

import io.senserank.search.candidates.WordCacheWarmer;
import io.senserank.solr.SenseField;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.solr.core.AbstractSolrEventListener;
import org.apache.solr.core.SolrCore;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the index's words before a searcher serves: when the core loads, and again each time the
 * index has doubled, until it is large enough to hold the common words.
 */
public final class WarmingListener extends AbstractSolrEventListener {
  private static final int FEWEST_DOCUMENTS = 1000;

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
    CoreLexicons.of(getCore()).releaseOld();
    int documents = Math.min(searcher.maxDoc(), WordCacheWarmer.MOST_DOCUMENTS);
    if (documents >= Math.max(FEWEST_DOCUMENTS, 2 * documentsWhenWarmed)) {
      documentsWhenWarmed = documents;
      try {
        for (SenseField type : SenseField.typesOf(getCore())) {
          warm(searcher, type.settings(), type.vocabulary(getCore()));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Looks up the words of the fields whose type has these settings. */
  static void warm(SolrIndexSearcher searcher, LexiconSettings settings, Vocabulary vocabulary)
      throws IOException {
    List<String> fields = new ArrayList<>();
    for (FieldInfo field : searcher.getFieldInfos()) {
      if (searcher.getSchema().getFieldTypeNoEx(field.name) instanceof SenseField type
          && type.settings().equals(settings)
          && field.getDocValuesType() != DocValuesType.NONE) {
        fields.add(field.name);
      }
    }
    WordCacheWarmer.warm(searcher.getIndexReader(), fields, vocabulary);
  }
}
