package io.senserank.text.layout;

import io.senserank.text.layout.Lines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks the labels of a form, its checkboxes, and its short answers. */
final class Form {
  private static final Pattern CHECKBOX = Pattern.compile("(?:[-*+] )?\\[[ xX]\\] ");
  private static final Pattern NO_ANSWER =
      Pattern.compile("[_*]*+(?:no response|n/?a|none|tbd)[_*.]*+", Pattern.CASE_INSENSITIVE);
  private static final Pattern HEADING =
      Pattern.compile("h[1-6]\\..*|(\\*\\*?|__)[^*\\s][^*]*\\1:?");
  private static final Pattern FIELD =
      Pattern.compile(
          "(?:[-*+] )?[*_]{0,2}\\p{L}[\\p{L}\\d/()'-]*+"
              + "(?:(?: [\\p{L}\\d/()'-]++){0,3}[*_]{0,2} ?:[*_]{0,2}\\s++(?=\\S)"
              + "|(?: [\\p{L}\\d/'-]++){1,9}\\? (?=\\w++$))");

  private static final int MOST_VALUE_WORDS = 3;
  private static final int MOST_LEAD_IN_WORDS = 5;

  private record Field(Line line, int value) {}

  private Form() {}

  static void mark(Lines lines) {
    Matcher checkbox = lines.matcher(CHECKBOX);
    Matcher noAnswer = lines.matcher(NO_ANSWER);
    Matcher heading = lines.matcher(HEADING);
    Matcher field = lines.matcher(FIELD);
    Layout layout = lines.layout();
    List<Field> fields = new ArrayList<>();
    int labels = 0;
    for (Line line : lines.all()) {
      if (lines.kind(line) == PartKind.PROSE) {
        if (Lines.opens(line, checkbox)
            || Lines.is(line, noAnswer)
            || (Lines.is(line, heading) && Lines.fitsLabel(layout, line.start(), line.end()))) {
          lines.mark(line, PartKind.LABEL);
        } else if (lines.last(line) == ':') {
          markLeadIn(line, layout);
        } else if (Lines.opens(line, field)) {
          fields.add(new Field(line, field.end()));
        }
      }
      labels += layout.kind(line.start()) == PartKind.LABEL ? 1 : 0;
    }
    // One line with a colon is as often a sentence.
    if (fields.size() + labels > 1) {
      for (Field found : fields) {
        layout.mark(found.line.start(), found.value, PartKind.LABEL);
        markIfValue(found.value, found.line.end(), layout);
      }
      markAnswers(lines);
    }
  }

  /** A short last sentence that ends in a colon only announces what follows. */
  private static void markLeadIn(Line line, Layout layout) {
    String text = layout.text();
    int from = line.end() - 1;
    while (from > line.start()
        && !(text.charAt(from) == ' ' && ".?!".indexOf(text.charAt(from - 1)) >= 0)) {
      from--;
    }
    if (layout.words(from, line.end(), MOST_LEAD_IN_WORDS + 1) <= MOST_LEAD_IN_WORDS) {
      layout.mark(from, line.end(), PartKind.LABEL);
    }
  }

  /** An answer of one short line, between its label and the next. */
  private static void markAnswers(Lines lines) {
    List<Line> all = lines.all();
    Layout layout = lines.layout();
    for (int i = 1; i < all.size(); i++) {
      if (lines.kind(all.get(i)) == PartKind.PROSE
          && layout.kind(all.get(i).start()) == PartKind.PROSE
          && lines.kind(all.get(i - 1)) == PartKind.LABEL
          && (i + 1 == all.size() || layout.kind(all.get(i + 1).start()) == PartKind.LABEL)
          && layout.words(all.get(i).start(), all.get(i).end(), MOST_VALUE_WORDS)
              < MOST_VALUE_WORDS) {
        lines.mark(all.get(i), PartKind.FORM_VALUE);
      }
    }
  }

  /** A value is short, or has no word in lower case, as a browser's user agent has none. */
  private static void markIfValue(int from, int to, Layout layout) {
    String text = layout.text();
    int plainWords = 0;
    for (int at = from; at + 1 < to; at++) {
      boolean opensWord = at == from || text.charAt(at - 1) == ' ';
      plainWords += opensWord && Character.isLowerCase(text.charAt(at)) ? 1 : 0;
    }
    int words = layout.words(from, to, 20);
    if (words < MOST_VALUE_WORDS || plainWords * 4 < words) {
      layout.mark(from, to, PartKind.FORM_VALUE);
    }
  }
}
