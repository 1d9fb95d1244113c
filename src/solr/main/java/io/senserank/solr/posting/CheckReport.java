package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;

import io.senserank.solr.posting.Search.Hit;
import io.senserank.solr.posting.Search.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.Utils;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the sender of an update request what the duplicate check made of it. */
final class CheckReport {
  /** Each list names at most this many documents, so that a stream needs no growing memory. */
  private static final int MOST_LISTED = 10_000;

  private static final int MOST_IN_MESSAGE = 20;
  private static final Logger LOG = LoggerFactory.getLogger(CheckReport.class);

  private final SolrQueryResponse response;
  private final Map<String, Map<String, Object>> sections = new LinkedHashMap<>();
  private final List<String> stored = new ArrayList<>();
  private long storedCount;

  CheckReport(SolrQueryResponse response) {
    this.response = response;
  }

  void stored(String id, Result result, @Nullable Hit original) {
    if (storedCount++ < MOST_LISTED) {
      stored.add(id);
    }
    if (result.failure() != null) {
      if (!sections.containsKey("unchecked")) {
        LOG.warn(
            "The duplicate check failed for {}, which is stored unchecked: {}",
            id,
            result.failure());
      }
      note("unchecked", id, result.failure());
    }
    if (result.shortened()) {
      note("shortened", id, "checked by its opening");
    }
    if (original != null) {
      note(
          "marked",
          id,
          Map.of(DUPLICATE_OF, original.post().id(), DUPLICATE_SCORE, original.score()));
    }
  }

  SolrException refusal(String id, Hit original) {
    String message =
        String.format(
            Locale.ROOT,
            "document %s duplicates %s (score %.2f), so the request stopped there; stored before it: %s",
            id,
            original.post().id(),
            original.score(),
            storedInWords());
    SolrException refusal = new SolrException(SolrException.ErrorCode.CONFLICT, message);
    refusal.setMetadata("refused", id);
    refusal.setMetadata(DUPLICATE_OF, original.post().id());
    refusal.setMetadata(DUPLICATE_SCORE, Float.toString(original.score()));
    refusal.setMetadata("storedCount", Long.toString(storedCount));
    refusal.setMetadata("stored", Utils.toJSONString(stored, -1));
    return refusal;
  }

  private String storedInWords() {
    if (stored.size() > MOST_IN_MESSAGE) {
      return "the first " + storedCount + " documents";
    }
    return stored.isEmpty() ? "none" : String.join(", ", stored);
  }

  private void note(String section, String id, Object value) {
    if (sections.isEmpty()) {
      response.add("duplicateCheck", sections);
    }
    Map<String, Object> notes = sections.computeIfAbsent(section, unused -> new LinkedHashMap<>());
    if (notes.size() < MOST_LISTED) {
      notes.put(id, value);
    }
  }
}
