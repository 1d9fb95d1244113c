package io.senserank.text.token;

import java.util.List;
import java.util.regex.Pattern;

/** Splits names from code, such as {@code org.eclipse.ui.FooBar} and {@code snake_case}. */
public final class Identifiers {
  private static final Pattern JOINT =
      Pattern.compile(
          "[._/\\\\:@=&?-]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})"
              + "|(?<=\\p{L}{3})(?=\\d)");

  private Identifiers() {}

  /** The parts of an identifier; none for an ordinary word or a number. */
  public static List<String> parts(String token) {
    if (!mayHaveJoint(token)) {
      return List.of();
    }
    List<String> parts = JOINT.splitAsStream(token).filter(part -> !part.isEmpty()).toList();
    boolean telling =
        parts.stream().anyMatch(p -> p.length() > 1 && Character.isLetter(p.charAt(0)));
    return parts.size() > 1 && telling ? parts : List.of();
  }

  private static boolean mayHaveJoint(String token) {
    for (int i = 1; i < token.length(); i++) {
      char c = token.charAt(i);
      if ((c < 'a' || c > 'z') && (!Character.isLetter(c) || Character.isUpperCase(c))) {
        return true;
      }
    }
    return false;
  }
}
