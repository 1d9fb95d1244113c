package io.senserank.text.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a text that are not blank, for the rules that go by a line's shape. */
final class Lines {
  /** A line without the white space around it. */
  record Line(int start, int end, int indent) {}

  private static final int MOST_LABEL_WORDS = 8;

  /** A shape shows this early, and so no pattern has to read a long line to its end. */
  private static final int OPENING = 300;

  private final Layout layout;
  private final List<Line> lines = new ArrayList<>();

  private Lines(Layout layout) {
    this.layout = layout;
    String text = layout.text();
    for (int from = 0, to; from < text.length(); from = to + 1) {
      to = text.indexOf('\n', from);
      to = to < 0 ? text.length() : to;
      int start = from;
      int end = to;
      while (start < end && text.charAt(start) <= ' ') {
        start++;
      }
      while (start < end && text.charAt(end - 1) <= ' ') {
        end--;
      }
      if (start < end) {
        lines.add(new Line(start, end, start - from));
      }
    }
  }

  static void mark(Layout layout) {
    Lines lines = new Lines(layout);
    if (lines.all().size() > 1) {
      ProgramOutput.mark(lines);
      Letter.mark(lines);
      Form.mark(lines);
    }
  }

  static boolean fitsLabel(Layout layout, int from, int to) {
    return layout.words(from, to, MOST_LABEL_WORDS + 1) <= MOST_LABEL_WORDS;
  }

  Layout layout() {
    return layout;
  }

  List<Line> all() {
    return lines;
  }

  PartKind kind(Line line) {
    return layout.kind(line.end - 1);
  }

  void mark(Line line, PartKind kind) {
    layout.mark(line.start, line.end, kind);
  }

  char last(Line line) {
    return layout.text().charAt(line.end - 1);
  }

  /** One matcher serves all lines. */
  Matcher matcher(Pattern pattern) {
    return pattern.matcher(layout.text());
  }

  static boolean opens(Line line, Matcher pattern) {
    return pattern.region(line.start, Math.min(line.end, line.start + OPENING)).lookingAt();
  }

  static boolean is(Line line, Matcher pattern) {
    return line.end - line.start <= OPENING && pattern.region(line.start, line.end).matches();
  }
}
