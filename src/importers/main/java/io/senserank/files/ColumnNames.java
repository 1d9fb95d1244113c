package io.senserank.files;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that people give their columns. Letter case does not count. */
final class ColumnNames {
  private static final String TEXT_WORDS = "text|question|title|sentence|summary|subject|body";

  static final Pattern ID = names("id|key|((question|doc|document|post|issue|ticket|q)[ _-]?id)");
  static final Pattern TEXT = names(TEXT_WORDS + "|question[ _-]?text|content|description");
  static final Pattern LABEL = names("label|score|gold|similarity|same|(is[ _-]?)?duplicate");
  static final Pattern PAIR_TEXT = names("(" + TEXT_WORDS + ")[ _-]?[12ab]");

  /** Of a query, or of a question and the one that it repeats. */
  private static final Pattern ROLE =
      names(
          "((new|old|original|duplicate|canonical)[ _-]?)?question"
              + "|query|original|canonical|duplicate([ _-]?of)?");

  /** Of either text of a pair, where the name does not say which. */
  static final Pattern EITHER_TEXT = names(ROLE + "|" + TEXT + "|document");

  private ColumnNames() {}

  static boolean isKnown(String name) {
    return Stream.of(ID, TEXT, LABEL, PAIR_TEXT).anyMatch(names -> names.matcher(name).matches());
  }

  /** Stricter, since pairs of single words such as "body" and "torso" are data. */
  static boolean marksPairs(String name) {
    return PAIR_TEXT.matcher(name).matches()
        || ROLE.matcher(name).matches()
        || name.matches("(?i)id|label|is[ _-]?duplicate");
  }

  private static Pattern names(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
