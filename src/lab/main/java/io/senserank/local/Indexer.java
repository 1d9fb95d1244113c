package io.senserank.local;

import com.google.common.collect.Lists;
import io.senserank.files.Entry;
import io.senserank.files.Progress;
import java.io.IOException;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrInputDocument;

/** Sends documents to Solr in batches, and commits. */
public final class Indexer {
  /** The field of the shipped schema that holds the text or title. */
  public static final String QUESTION = "question";

  /** The field of the shipped schema that holds the body. */
  public static final String BODY = "body";

  private static final int BATCH = 1000;

  private Indexer() {}

  /** Indexes each post, without the duplicate check. */
  public static void index(SolrClient solr, List<Entry> entries)
      throws IOException, SolrServerException {
    indexDocuments(solr, Lists.transform(entries, Indexer::document));
  }

  /** The document for a post. */
  public static SolrInputDocument document(Entry entry) {
    SolrInputDocument document =
        new SolrInputDocument("id", entry.id(), QUESTION, entry.post().title());
    if (!entry.post().body().isEmpty()) {
      document.setField(BODY, entry.post().body());
    }
    return document;
  }

  /** Indexes documents without the duplicate check. */
  public static void indexDocuments(SolrClient solr, List<SolrInputDocument> documents)
      throws IOException, SolrServerException {
    indexDocuments(solr, documents, /* checked= */ false);
  }

  /** Indexes documents, with the duplicate check if {@code checked}. */
  public static void indexDocuments(
      SolrClient solr, List<SolrInputDocument> documents, boolean checked)
      throws IOException, SolrServerException {
    if (documents.size() > BATCH) {
      try (ProgressBar progress = Progress.of("Indexing", documents.size())) {
        for (List<SolrInputDocument> batch : Lists.partition(documents, BATCH)) {
          add(solr, batch, checked);
          progress.stepBy(batch.size());
        }
      }
    } else if (!documents.isEmpty()) {
      add(solr, documents, checked);
    }
    solr.commit();
  }

  private static void add(SolrClient solr, List<SolrInputDocument> documents, boolean checked)
      throws IOException, SolrServerException {
    UpdateRequest request = new UpdateRequest().add(documents);
    if (checked) {
      request.setParam("processor", "check-duplicates");
    }
    request.process(solr);
  }
}
