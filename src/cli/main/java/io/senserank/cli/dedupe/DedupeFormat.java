package io.senserank.cli.dedupe;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import io.senserank.Post;
import io.senserank.files.Entry;
import io.senserank.files.IdPairFile;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.Duplicates.Member;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The forms in which {@code dedupe} writes what it found. */
enum DedupeFormat {
  /** A row for each text or pair. */
  CSV {
    @Override
    void writeClusters(List<Cluster> clusters, List<Entry> entries, Writer out) {
      CsvWriter csv = csv(out);
      int width = hasBodies(entries) ? 6 : 5;
      writeRow(csv, width, "cluster", "id", "duplicate_of", "score", "text", "body");
      int number = 0;
      for (Cluster cluster : clusters) {
        Entry head = entries.get(cluster.representative());
        writeRow(csv, width, ++number, head.id(), "", "", head.post().title(), head.post().body());
        for (Member member : cluster.members()) {
          Entry entry = entries.get(member.text());
          Post post = entry.post();
          writeRow(
              csv,
              width,
              number,
              entry.id(),
              head.id(),
              shown(member.score()),
              post.title(),
              post.body());
        }
      }
      csv.flush();
    }

    @Override
    void writePairs(List<Match> pairs, List<Entry> entries, Writer out) {
      CsvWriter csv = csv(out);
      int width = hasBodies(entries) ? 7 : 5;
      writeRow(csv, width, "id1", "id2", "score", "text1", "text2", "body1", "body2");
      for (Match pair : pairs) {
        Entry a = entries.get(pair.first());
        Entry b = entries.get(pair.second());
        writeRow(
            csv,
            width,
            a.id(),
            b.id(),
            shown(pair.score()),
            a.post().title(),
            b.post().title(),
            a.post().body(),
            b.post().body());
      }
      csv.flush();
    }
  },

  /** A line for each cluster or pair. */
  JSONL {
    @Override
    void writeClusters(List<Cluster> clusters, List<Entry> entries, Writer out) throws IOException {
      int number = 0;
      for (Cluster cluster : clusters) {
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("cluster", ++number);
        fill(line.putObject("representative"), entries.get(cluster.representative()), "");
        ArrayNode members = line.putArray("members");
        for (Member member : cluster.members()) {
          fill(members.addObject(), entries.get(member.text()), "")
              .put("score", shown(member.score()));
        }
        out.write(line + "\n");
      }
    }

    @Override
    void writePairs(List<Match> pairs, List<Entry> entries, Writer out) throws IOException {
      for (Match pair : pairs) {
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("score", shown(pair.score()));
        fill(line, entries.get(pair.first()), "1");
        out.write(fill(line, entries.get(pair.second()), "2") + "\n");
      }
    }
  };

  abstract void writeClusters(List<Cluster> clusters, List<Entry> entries, Writer out)
      throws IOException;

  abstract void writePairs(List<Match> pairs, List<Entry> entries, Writer out) throws IOException;

  /** The format that a file's name suggests. */
  static DedupeFormat of(@Nullable Path file) {
    return String.valueOf(file).matches("(?is).*\\.(jsonl?|ndjson)") ? JSONL : CSV;
  }

  /** Rounded down, so that only identical texts show 1. */
  static BigDecimal shown(float score) {
    return new BigDecimal(Float.toString(score)).setScale(3, RoundingMode.DOWN);
  }

  private static CsvWriter csv(Writer out) {
    CsvWriterSettings settings = new CsvWriterSettings();
    settings.getFormat().setLineSeparator("\n");
    settings.setQuoteEscapingEnabled(true);
    settings.trimValues(false);
    // Some spreadsheets split at these too, which would start a cell in the middle of a text.
    settings.setQuotationTriggers(';', '\t', '\r');
    return new CsvWriter(out, settings);
  }

  private static boolean hasBodies(List<Entry> entries) {
    return entries.stream().anyMatch(entry -> !entry.post().body().isEmpty());
  }

  /** Writes the first {@code width} cells. The bodies stand last, so that they can be left out. */
  private static void writeRow(CsvWriter csv, int width, Object... cells) {
    csv.writeRow(
        Arrays.stream(cells, 0, width)
            .map(cell -> IdPairFile.escapeFormula(cell.toString()))
            .toArray(String[]::new));
  }

  private static ObjectNode fill(ObjectNode node, Entry entry, String suffix) {
    Post post = entry.post();
    node.put("id" + suffix, entry.id()).put("text" + suffix, post.title());
    return post.body().isEmpty() ? node : node.put("body" + suffix, post.body());
  }
}
