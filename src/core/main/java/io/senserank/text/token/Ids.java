package io.senserank.text.token;

import io.senserank.text.layout.Layout;
import io.senserank.text.layout.PartKind;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds addresses, and the ids and times that differ between two reports of one thing. */
final class Ids {
  private static final Pattern WHOLE =
      Pattern.compile(
          "(?<![\\w.+-])(?:(?<address>(?:[a-z]{3,5}://|www\\.)[^\\s\"`|()\\[\\]{}]*[\\w/=#]"
              + "|[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++)"
              + "|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\b"
              // Windows' error codes have eight digits, and begin with 8 or C.
              + "|0x(?![8cC]\\p{XDigit}{7}\\b)\\p{XDigit}{7,}+"
              + "|(?=\\d*+[a-f])\\p{XDigit}{16,}+\\b"
              + "|\\d{4}-\\d\\d-\\d\\dT[\\d:.]++Z?|\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d++)?)");

  private static final int FEWEST_DIGITS = 4;

  /** Any number after these is an id. */
  private static final Set<String> OF_PROCESSES = Set.of("pid", "ppid", "tid", "thread");

  /** A long number after these is one. "Event ID 4625" names a kind of event. */
  private static final Set<String> OF_REQUESTS =
      Set.of("id", "request", "session", "trace", "correlation", "transaction", "process");

  private static final int SHORTEST_REQUEST_ID = 6;
  private static final Set<String> TEMPORARY = Set.of("tmp", "temp");
  private static final int DEEPEST_IN_TEMPORARY = 4;

  private Ids() {}

  /** Finds the addresses and ids in a range without spaces; null where there can be none. */
  static @Nullable Matcher finder(String text, int from, int to) {
    int digits = 0;
    boolean address = false;
    for (int at = from; at < to; at++) {
      char c = text.charAt(at);
      digits += c >= '0' && c <= '9' ? 1 : 0;
      address |= c == '@' || (c == ':' && text.startsWith("://", at));
      address |= c == '.' && text.startsWith("www.", at - 3);
    }
    return address || digits >= FEWEST_DIGITS ? WHOLE.matcher(text).region(from, to) : null;
  }

  /** The kind of what the {@link #finder} found. */
  static PartKind kind(Matcher found, Layout layout) {
    if (found.start("address") < 0) {
      return PartKind.ID;
    }
    int at = found.start();
    PartKind around = layout.kind(at);
    boolean isTarget =
        layout.text().startsWith("](", at - 2) || layout.text().startsWith("|", at - 1);
    return around != PartKind.PROSE ? around : isTarget ? PartKind.LINK : PartKind.ADDRESS;
  }

  /** Whether a token at this offset is an id because of where it stands. */
  static boolean isVolatile(String token, PartKind part, List<Token> before, String text, int at) {
    if (before.isEmpty() || !hasDigit(token)) {
      return false;
    }
    String previous = before.get(before.size() - 1).text().toLowerCase(Locale.ROOT);
    boolean number = Character.isDigit(token.charAt(0));
    boolean lineNumber =
        part == PartKind.TRACE
            || (part == PartKind.ERROR && previous.equals("line"))
            || (text.charAt(at - 1) == ':' && isSourceFile(previous));
    return (number && (lineNumber || OF_PROCESSES.contains(previous)))
        || (token.length() >= SHORTEST_REQUEST_ID && OF_REQUESTS.contains(previous))
        || ("/\\-".indexOf(text.charAt(at - 1)) >= 0 && isInTemporaryFolder(before));
  }

  private static boolean isSourceFile(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "java",
          "kt",
          "scala",
          "js",
          "ts",
          "py",
          "rb",
          "php",
          "go",
          "rs",
          "cs",
          "cpp",
          "c",
          "h" ->
          true;
      default -> false;
    };
  }

  private static boolean isInTemporaryFolder(List<Token> before) {
    return before.subList(Math.max(0, before.size() - DEEPEST_IN_TEMPORARY), before.size()).stream()
        .anyMatch(token -> TEMPORARY.contains(token.text().toLowerCase(Locale.ROOT)));
  }

  private static boolean hasDigit(String token) {
    for (int i = 0; i < token.length(); i++) {
      if (token.charAt(i) >= '0' && token.charAt(i) <= '9') {
        return true;
      }
    }
    return false;
  }
}
