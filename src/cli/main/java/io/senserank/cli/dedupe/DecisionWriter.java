package io.senserank.cli.dedupe;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.senserank.files.SolrCollection;
import io.senserank.solr.posting.MarkFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.request.AbstractUpdateRequest;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.StrUtils;

/**
 * Writes decisions into a collection by atomic updates. All are checked before the first is sent.
 */
record DecisionWriter(SolrCollection collection) {
  private static final int BATCH = 500;

  /** As a version, tells Solr not to create a document that has been deleted meanwhile. */
  private static final long MUST_EXIST = 1;

  /** Returns how many documents changed. */
  int write(Decisions decisions) throws IOException {
    new SchemaCheck(collection).check();
    Map<String, Marks> before = marksWithOriginals(decisions.ids());
    Map<String, Marks> after = decisions.applyTo(before);
    List<SolrInputDocument> updates = new ArrayList<>();
    for (Map.Entry<String, Marks> old : before.entrySet()) {
      Marks marks = Objects.requireNonNull(after.get(old.getKey()));
      if (!marks.equals(old.getValue())) {
        updates.add(update(old.getKey(), old.getValue(), marks));
      }
    }
    try {
      for (List<SolrInputDocument> batch : Lists.partition(updates, BATCH)) {
        collection.send(new UpdateRequest().add(batch));
      }
      // A soft commit shows the decisions to the next run; the update log already keeps them.
      collection.send(
          new UpdateRequest()
              .setAction(
                  AbstractUpdateRequest.ACTION.COMMIT,
                  /* waitFlush= */ true,
                  /* waitSearcher= */ true,
                  /* softCommit= */ true));
    } catch (IOException e) {
      throw new IOException(
          e.getMessage() + "; some decisions may be written, and it is safe to apply them again",
          e);
    }
    return updates.size();
  }

  /** The marks of those of the documents that exist, and of all that their marks lead to. */
  private Map<String, Marks> marksWithOriginals(Set<String> ids) throws IOException {
    Map<String, Marks> marks = new TreeMap<>();
    Set<String> asked = new HashSet<>(ids);
    for (Set<String> next = ids; !next.isEmpty(); ) {
      Set<String> originals = new HashSet<>();
      for (List<String> batch : Iterables.partition(next, BATCH)) {
        for (SolrDocument document : latest(batch)) {
          Marks found = Marks.of(field -> SolrCollection.values(document, field));
          marks.put(String.valueOf(document.getFieldValue(collection.uniqueKey())), found);
          if (found.original() != null && asked.add(found.original())) {
            originals.add(found.original());
          }
        }
      }
      next = originals;
    }
    return marks;
  }

  /** By real-time get, which also sees what is not committed yet. */
  private List<SolrDocument> latest(List<String> ids) throws IOException {
    ModifiableSolrParams parameters =
        new ModifiableSolrParams()
            .set("ids", StrUtils.join(ids, ','))
            .set("fl", collection.uniqueKey() + "," + String.join(",", Marks.FIELDS))
            .set("expandMacros", false);
    QueryRequest request = new QueryRequest(parameters, SolrRequest.METHOD.POST);
    request.setPath("/get");
    return collection.send(request).getResults();
  }

  private SolrInputDocument update(String id, Marks before, Marks after) throws IOException {
    SolrInputDocument update = new SolrInputDocument(collection.uniqueKey(), id);
    update.setField(CommonParams.VERSION_FIELD, MUST_EXIST);
    if (!Objects.equals(before.original(), after.original())
        || before.automatic() != after.automatic()) {
      update.setField(MarkFields.DUPLICATE_OF, Collections.singletonMap("set", after.original()));
      update.setField(MarkFields.DUPLICATE_SCORE, Collections.singletonMap("set", null));
    }
    // Named even if it stays the same: a mark that is cleared without it counts as rejected.
    update.setField(
        MarkFields.NOT_DUPLICATE_OF,
        Map.of(
            "add-distinct", List.copyOf(Sets.difference(after.rejected(), before.rejected())),
            "remove", List.copyOf(Sets.difference(before.rejected(), after.rejected()))));
    return update;
  }
}
