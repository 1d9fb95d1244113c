package io.senserank.text.layout;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks the code and quotes of Jira ({@code {code}}) and of forums' BBCode ({@code [quote]}). */
final class WikiTags {
  private static final Pattern TAG =
      Pattern.compile(
          "[{\\[]/?(code|noformat|quote)(?:[:=][^}\\]\\n]{0,80})?[}\\]]", Pattern.CASE_INSENSITIVE);

  private WikiTags() {}

  static void mark(Layout layout) {
    String text = layout.text();
    if (text.indexOf('{') < 0 && !text.contains("[/")) {
      return;
    }
    String open = null;
    int inside = 0;
    for (Matcher tag = TAG.matcher(text); tag.find(); ) {
      if (open == null) {
        open = tag.group(1);
        inside = tag.end();
      } else if (open.equalsIgnoreCase(tag.group(1))) {
        boolean quote = open.equalsIgnoreCase("quote");
        layout.mark(inside, tag.start(), quote ? PartKind.QUOTE : PartKind.CODE);
        open = null;
      }
      layout.mark(tag.start(), tag.end(), PartKind.LABEL);
    }
  }
}
