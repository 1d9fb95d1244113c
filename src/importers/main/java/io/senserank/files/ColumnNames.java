package io.senserank.files;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that people give their columns. Letter case does not count. */
final class ColumnNames {
  private static final Pattern TITLE = names("title|summary|subject");
  private static final Pattern BODY = names("body|description|content");

  static final Pattern ID =
      names("id|key|((question|doc|document|post|issue|ticket|bug|q)[ _-]?id)");
  static final Pattern TEXT = names(TITLE + "|" + BODY + "|text|sentence|question([ _-]?text)?");
  static final Pattern LABEL = names("label|score|gold|similarity|same|(is[ _-]?)?duplicate");
  static final Pattern FIRST_TEXT = names("(" + TEXT + ")[ _-]?[1a]");
  static final Pattern SECOND_TEXT = names("(" + TEXT + ")[ _-]?[2b]");

  /** Of a query, or of a question and the one that it repeats. */
  private static final Pattern ROLE =
      names(
          "((new|old|original|duplicate|canonical)[ _-]?)?question"
              + "|query|original|canonical|duplicate([ _-]?of)?");

  /** Of either text of a pair, where the name does not say which. */
  static final Pattern EITHER_TEXT = names(ROLE + "|" + TEXT + "|document");

  private ColumnNames() {}

  static boolean isKnown(String name) {
    return matchesAny(name, ID, TEXT, LABEL, FIRST_TEXT, SECOND_TEXT);
  }

  /** Stricter, since pairs of single words such as "body" and "torso" are data. */
  static boolean marksPairs(String name) {
    return matchesAny(name, FIRST_TEXT, SECOND_TEXT, ROLE)
        || name.matches("(?i)id|label|is[ _-]?duplicate");
  }

  /**
   * Of a post's text columns, those that hold its body. A column "text" does so only beside a
   * title. Where all are named as bodies, none is one: they are the post's only text.
   */
  static List<Integer> bodiesAmong(List<Integer> columns, IntFunction<String> nameOf) {
    List<Integer> bodies = columns.stream().filter(c -> matchesAny(nameOf.apply(c), BODY)).toList();
    if (bodies.isEmpty() && columns.stream().anyMatch(c -> matchesAny(nameOf.apply(c), TITLE))) {
      return columns.stream().filter(c -> nameOf.apply(c).equalsIgnoreCase("text")).toList();
    }
    return bodies.size() == columns.size() ? List.of() : bodies;
  }

  static boolean isBody(String name) {
    return matchesAny(name, BODY);
  }

  static boolean matchesAny(String name, Pattern... patterns) {
    return Stream.of(patterns).anyMatch(pattern -> pattern.matcher(name).matches());
  }

  static Pattern names(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
