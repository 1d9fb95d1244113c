package io.senserank.cli.score;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Span;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Draws an explanation as text: the score, the query's words facing the text's, and the sums. */
record ExplanationDrawing(Explanation why) {
  private static final int FULL_BAR = 30;

  /** Words that face each other; either side may be empty. */
  private record Line(@Nullable Span query, String joint, @Nullable Span text, String remark) {}

  static String score(float score) {
    return decimals(score, 6);
  }

  String draw() {
    List<String> lines = new ArrayList<>();
    lines.add(score(why.score()));
    lines.addAll(alignment());
    lines.add("");
    int width = why.contributions().keySet().stream().mapToInt(String::length).max().orElse(0);
    why.contributions().entrySet().stream()
        .sorted(comparingDouble(part -> -part.getValue()))
        .forEach(part -> lines.add(contribution(part, width)));
    lines.add("");
    why.features()
        .forEach(
            (name, value) -> lines.add(String.format(Locale.ROOT, "  %6.3f  %s", value, name)));
    return String.join(System.lineSeparator(), lines);
  }

  private List<String> alignment() {
    List<Line> lines = new ArrayList<>();
    for (Explanation.Link link : why.links()) {
      String joint = "── " + decimals(link.score(), 2) + " ──";
      lines.add(new Line(link.query(), joint, link.text(), link.reason()));
    }
    for (Explanation.Conflict conflict : why.conflicts()) {
      lines.add(
          new Line(
              conflict.query(), "──  ≠≠  ──", conflict.text(), "conflict: " + conflict.kind()));
    }
    why.unmatchedInQuery().forEach(word -> lines.add(new Line(word, "", null, "unmatched")));
    why.unmatchedInText().forEach(word -> lines.add(new Line(null, "", word, "unmatched")));
    lines.sort(comparingInt(line -> line.query == null ? Integer.MAX_VALUE : line.query.start()));
    int left = lines.stream().mapToInt(line -> words(line.query).length()).max().orElse(0);
    int right = lines.stream().mapToInt(line -> words(line.text).length()).max().orElse(0);
    return lines.stream()
        .map(
            line ->
                "  %s %-10s %s  %s"
                    .formatted(
                        StringUtils.leftPad(words(line.query), left),
                        line.joint,
                        StringUtils.rightPad(words(line.text), right),
                        line.remark))
        .toList();
  }

  private static String contribution(Map.Entry<String, Double> part, int width) {
    double value = part.getValue();
    String bar = (value < 0 ? "░" : "█").repeat((int) Math.round(Math.abs(value) * FULL_BAR));
    String amount = (value < 0 ? "  -" : "  +") + decimals(Math.abs(value), 3);
    return (amount + "  " + StringUtils.rightPad(part.getKey(), width) + "  " + bar)
        .stripTrailing();
  }

  /** A formatter would take a good part of the time of scoring short texts. */
  private static String decimals(double value, int places) {
    return new BigDecimal(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
  }

  private static String words(@Nullable Span span) {
    return span == null ? "" : StringUtils.normalizeSpace(span.text());
  }
}
