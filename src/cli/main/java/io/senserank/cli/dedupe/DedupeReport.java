package io.senserank.cli.dedupe;

import static com.google.common.html.HtmlEscapers.htmlEscaper;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.senserank.SenseRank;
import io.senserank.files.Entry;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Member;
import io.senserank.search.index.Limits;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Span;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.token.StoredText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A page that shows each cluster, with the words in which a member differs. It has no script. */
record DedupeReport(
    List<Entry> entries, List<Cluster> clusters, float threshold, SenseRank measure) {

  String summary() {
    int members = clusters.stream().mapToInt(cluster -> cluster.members().size()).sum();
    long blank = entries.stream().filter(entry -> entry.text().isBlank()).count();
    return String.format(
        Locale.ROOT,
        "Texts: %,d%s. Duplicates at %s or more: %,d. Clusters: %,d.",
        entries.size(),
        blank == 0 ? "" : " (" + blank + " blank)",
        threshold,
        members,
        clusters.size());
  }

  void write(Writer out) throws IOException {
    out.write(Resources.toString(Resources.getResource(getClass(), "report-head.html"), UTF_8));
    out.write("<p id=\"summary\">" + summary() + "</p>\n");
    for (String section :
        IntStream.range(0, clusters.size()).parallel().mapToObj(this::section).toList()) {
      out.write(section);
    }
  }

  private String section(int index) {
    Cluster cluster = clusters.get(index);
    Entry head = entries.get(cluster.representative());
    PairScorer scorer = measure.comparison().against(StoredText.of(Limits.opening(head.text())));
    StringBuilder html = new StringBuilder();
    html.append("<section><h2>Cluster ").append(index + 1).append("</h2><table>\n");
    html.append(row(head, "", escape(head.text())));
    for (Member member : cluster.members()) {
      Entry entry = entries.get(member.text());
      Explanation why = scorer.explain(StoredText.of(Limits.opening(entry.text())));
      html.append(
          row(entry, DedupeFormat.shown(member.score()).toString(), marked(entry.text(), why)));
    }
    return html.append("</table></section>\n").toString();
  }

  private static String row(Entry entry, String score, String html) {
    return "<tr><td>" + escape(entry.id()) + "<td dir=auto>" + html + "<td>" + score + "\n";
  }

  private static String marked(String text, Explanation why) {
    SortedMap<Span, String> tags = new TreeMap<>((a, b) -> Integer.compare(a.start(), b.start()));
    why.unmatchedInText().forEach(span -> tags.put(span, "mark"));
    for (Explanation.Conflict conflict : why.conflicts()) {
      if (conflict.text() != null) {
        tags.remove(conflict.text());
        tags.put(conflict.text(), "strong");
      }
    }
    StringBuilder html = new StringBuilder();
    int done = 0;
    for (Map.Entry<Span, String> tag : tags.entrySet()) {
      Span span = tag.getKey();
      if (span.start() >= done) {
        String words = escape(text.substring(span.start(), span.end()));
        html.append(escape(text.substring(done, span.start())));
        html.append("<%1$s>%2$s</%1$s>".formatted(tag.getValue(), words));
        done = span.end();
      }
    }
    return html.append(escape(text.substring(done))).toString();
  }

  private static String escape(String text) {
    return htmlEscaper().escape(text);
  }
}
