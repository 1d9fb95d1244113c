package io.senserank.text.layout;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks what mail programs and trackers put before a subject: "Re:", "[Bug]", "[Android]". */
final class SubjectPrefix {
  /** These say what sort of post it is, and not what it is about. */
  private static final String SORTS =
      "(?:re|fwd?|aw|wg|sv|vs|tr|rv|res|enc|antw|odp|bug(?: report)?|defect|fix|feat|feature"
          + "(?: request)?|enhancement|improvement|request|proposal|suggestion|idea|rfc|rfe|chore"
          + "|question|help|support|issue|problem|urgent|solved|resolved|closed|wip|external|ext"
          + "|subject|title|summary)";

  private static final String NUMBERED =
      "(?:ticket|case|issue|request|ref|incident)?[ #:-]{1,3}\\d+";

  private static final Pattern PREFIX =
      Pattern.compile(
          " {0,3}(?:%1$s ?:(?!:)|\\[(?:%1$s|%2$s)\\]:?|\\[(?<tag>[^\\]\\n]{1,40})\\](?!\\():?)"
              .formatted(SORTS, NUMBERED),
          Pattern.CASE_INSENSITIVE);

  private static final int LONGEST_SORT = 17;

  private SubjectPrefix() {}

  static void mark(Layout layout) {
    String text = layout.text();
    int colon = text.indexOf(':');
    if (!text.startsWith("[") && (colon < 0 || colon > LONGEST_SORT)) {
      return;
    }
    for (Matcher prefix = PREFIX.matcher(text);
        prefix.lookingAt();
        prefix.region(prefix.end(), text.length())) {
      PartKind kind = prefix.group("tag") == null ? PartKind.LABEL : PartKind.TAG;
      layout.markProse(prefix.start(), prefix.end(), kind);
    }
  }
}
