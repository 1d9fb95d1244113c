package io.senserank.text.language;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word that is meant exactly, so that no other of its sort can stand for it however close their
 * vectors are: a unit, a weekday, an operator, an address.
 *
 * @param value the same for each of its spellings
 * @param needsNumber whether it is one only beside a number, as "May" and "second" are
 */
public record Literal(String sort, String value, boolean needsNumber) {
  private static final String ADDRESS = "address";
  private static final Pattern URL =
      Pattern.compile(
          "(?:[a-z]++://(?:www\\.)?|www\\.)(.*?)/?|((?:[a-z\\d-]++\\.)+(?:com|org|net|edu|gov))");
  private static final Pattern EXCEPTION =
      Pattern.compile("(?:.*\\.)?(\\w{3,}(?:exception|error))");
  private static final Map<String, Literal> LISTED = read();

  private static Map<String, Literal> read() {
    Map<String, Literal> listed = new HashMap<>();
    WordLists.forEachEntry(
        requireNonNull(Literal.class.getResourceAsStream("literals.words")),
        (sort, value) -> {
          Literal literal = new Literal(sort.replace("+", ""), value, sort.endsWith("+"));
          List.of(value.split("/")).forEach(spelling -> listed.put(spelling, literal));
        });
    return listed;
  }

  /** What a folded word is as a literal, or null. */
  public static @Nullable Literal of(String form, Kind kind) {
    Literal listed = LISTED.get(form);
    if (listed != null || (kind != Kind.SYMBOL && kind != Kind.UNKNOWN)) {
      return listed;
    }
    if (kind == Kind.SYMBOL || form.startsWith("-")) {
      return new Literal(kind == Kind.SYMBOL ? "symbol" : "option", form, false);
    }
    Matcher exception =
        form.endsWith("exception") || form.endsWith("error") ? EXCEPTION.matcher(form) : null;
    if (exception != null && exception.matches()) {
      return new Literal("exception", exception.group(1), false);
    }
    String address = address(form);
    return address == null ? null : new Literal(ADDRESS, address, false);
  }

  /** An e-mail address, or a URL without its scheme, "www." and last slash; else null. */
  public static @Nullable String address(String form) {
    if (form.indexOf('.') < 0) {
      return null;
    }
    Matcher url = URL.matcher(form);
    if (url.matches()) {
      return url.group(url.start(1) < 0 ? 2 : 1);
    }
    return form.indexOf('@') > 0 ? form : null;
  }
}
