package io.senserank.text.token;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells the symbols that a question is about, such as {@code $?} and {@code -d}, from decoration.
 */
final class Symbols {
  private static final String OPENS_OPERATOR = "`'\"!$%&*+-/:<=>?@\\^|~";

  /** It stands between spaces, perhaps in quotes. Question marks are one only within a sentence. */
  private static final Pattern OPERATOR =
      Pattern.compile(
          "[`'\"]?(\\?[?.](?=[`'\"]| \\p{Ll})|\\$[?!]|(?![?!-]{2}|:-|\\?)[!$%&*+/:<=>?@\\\\^|~-]"
              + "[#$%&*+/:<=>@\\\\^|~-]{1,2})[`'\"]?(?=[?.,]?(?:\\s|$))");

  private static final int FIRST_EMOJI = 0x2600;

  private Symbols() {}

  /** A match whose first group is the operator that begins here, or null. */
  static @Nullable Matcher operatorAt(String text, int at) {
    if (at == 0 || text.charAt(at - 1) != ' ' || OPENS_OPERATOR.indexOf(text.charAt(at)) < 0) {
      return null;
    }
    Matcher operator = OPERATOR.matcher(text).region(at, text.length());
    return operator.lookingAt() ? operator : null;
  }

  /** Whether the range is a command's short option. */
  static boolean isFlag(String text, int from, int to) {
    return (to - from == 2 || to - from == 3)
        && text.charAt(from) == '-'
        && from > 1
        && " `".indexOf(text.charAt(from - 1)) >= 0
        && text.charAt(from - 2) > ' '
        && Character.isLetter(text.charAt(from + 1))
        && Character.isLetterOrDigit(text.charAt(to - 1));
  }

  /** Whether a token is a bullet, a mark of emphasis, or an emoji that no sentence speaks of. */
  static boolean isDecoration(String text, int start, int end) {
    int first = text.codePointAt(start);
    char before = start == 0 ? '\n' : text.charAt(start - 1);
    char after = end == text.length() ? '\n' : text.charAt(end);
    if (first == '*') {
      boolean closes = Character.isLetterOrDigit(before) || ".:?!`".indexOf(before) >= 0;
      return before == '\n' || closes != (Character.isLetterOrDigit(after) || after == '`');
    }
    if (first < FIRST_EMOJI || Character.getType(first) != Character.OTHER_SYMBOL) {
      return false;
    }
    boolean goesOn =
        after == ' ' && end + 1 < text.length() && Character.isLowerCase(text.charAt(end + 1));
    return !(before == ' ' && (after == '?' || goesOn));
  }

  static boolean isSymbol(int c) {
    return switch (Character.getType(c)) {
      case Character.MATH_SYMBOL,
          Character.CURRENCY_SYMBOL,
          Character.OTHER_SYMBOL,
          Character.OTHER_NUMBER,
          Character.LETTER_NUMBER ->
          true;
      default -> c == '%' || c == '&' || c == '*' || c == '^';
    };
  }
}
