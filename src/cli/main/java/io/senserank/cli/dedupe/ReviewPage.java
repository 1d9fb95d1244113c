package io.senserank.cli.dedupe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import io.senserank.SenseRank;
import io.senserank.files.Entry;
import io.senserank.local.Page;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Member;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the page on which a moderator decides: one file, with its data and script inside. */
record ReviewPage(List<Entry> entries, List<Cluster> clusters, String summary, SenseRank measure) {
  private static final int BATCH = 1000;
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'">
      <title>Duplicates to review</title>
      <style>
      %s</style>
      """;

  void write(Writer out) throws IOException {
    String script =
        resource(Page.class, "page/dom.js")
            + resource(ReviewPage.class, "decisions.js")
            + resource(ReviewPage.class, "differences.js")
            + resource(ReviewPage.class, "review.js");
    String style =
        resource(Page.class, "page/theme.css") + resource(ReviewPage.class, "review.css");
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    out.write(HEAD.formatted(Base64.getEncoder().encodeToString(hash), style));
    out.write(resource(ReviewPage.class, "review.html"));
    out.write("<script id=\"data\" type=\"application/json\">");
    out.write("{\"summary\":" + JsonNodeFactory.instance.textNode(summary) + ",\"clusters\":[");
    String separator = "\n";
    for (List<Cluster> batch : Lists.partition(clusters, BATCH)) {
      for (String json : batch.parallelStream().map(this::json).toList()) {
        out.write(separator + json);
        separator = ",\n";
      }
    }
    out.write("]}</script>\n<script type=\"module\">" + script + "</script>\n");
  }

  /** The key names the cluster's content, so that the browser keeps its decisions under it. */
  private String json(Cluster cluster) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    ArrayNode posts = json.putArray("posts");
    Hasher key = Hashing.murmur3_128().newHasher();
    Entry representative = entries.get(cluster.representative());
    addPost(representative, posts, key);
    for (Member member : cluster.members()) {
      Entry entry = entries.get(member.text());
      ObjectNode post = addPost(entry, posts, key).put("score", DedupeFormat.shown(member.score()));
      ArrayNode evidence = post.putArray("evidence");
      Explanation why = measure.explain(representative.post().title(), entry.post().title());
      addEvidence(why, evidence.addArray(), evidence.addArray());
    }
    // Without a "<", no text can end the script element.
    return json.put("key", key.hash().toString()).toString().replace("<", "\\u003c");
  }

  private static ObjectNode addPost(Entry entry, ArrayNode posts, Hasher key) {
    ObjectNode post =
        posts
            .addObject()
            .put("id", entry.id())
            .put("title", entry.post().title())
            .put("body", entry.post().body());
    key.putString(post.toString(), UTF_8);
    return post;
  }

  private static void addEvidence(Explanation why, ArrayNode inOriginal, ArrayNode inDuplicate) {
    for (Explanation.Conflict conflict : why.conflicts()) {
      addMark("conflict", conflict.query(), inOriginal);
      addMark("conflict", conflict.text(), inDuplicate);
    }
    for (Explanation.Link link : why.links()) {
      if (!link.query().text().equalsIgnoreCase(link.text().text())) {
        addMark("reworded", link.query(), inOriginal);
        addMark("reworded", link.text(), inDuplicate);
      }
    }
    why.unmatchedInQuery().forEach(word -> addMark("unmatched", word, inOriginal));
    why.unmatchedInText().forEach(word -> addMark("unmatched", word, inDuplicate));
  }

  private static void addMark(String kind, @Nullable Span span, ArrayNode marks) {
    if (span != null) {
      marks.addObject().put("kind", kind).put("start", span.start()).put("end", span.end());
    }
  }

  /** A browser drops carriage returns before it checks the script's hash. */
  private static String resource(Class<?> owner, String name) throws IOException {
    return Resources.toString(Resources.getResource(owner, name), UTF_8).replace("\r", "");
  }
}
