package io.senserank.text.token;

import static java.util.Objects.requireNonNull;

import io.senserank.text.language.WordLists;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.Token.Gap;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.analysis.CharArrayMap;

/** Marks the clauses that greet, thank, apologise or ask for help, and say nothing else. */
final class Greetings {
  /** The lists of {@code greetings.words}. */
  private enum Role {
    /** Begins a salutation, which may go on with a name. */
    OPENER,
    /** Makes a clause of listed words a greeting. */
    POLITE,
    FILLER
  }

  private static final int LONGEST_SALUTATION = 4;
  private static final CharArrayMap<Role> ROLES = read();

  private Greetings() {}

  private static CharArrayMap<Role> read() {
    CharArrayMap<Role> roles = new CharArrayMap<>(512, /* ignoreCase= */ true);
    WordLists.forEachEntry(
        requireNonNull(Greetings.class.getResourceAsStream("greetings.words")),
        (role, word) -> roles.put(word, Role.valueOf(role.toUpperCase(Locale.ROOT))));
    return roles;
  }

  static void mark(List<Token> tokens) {
    for (int from = 0, to; from < tokens.size(); from = to) {
      to = from + 1;
      while (to < tokens.size() && tokens.get(to).gap() == Gap.SPACE) {
        to++;
      }
      // A text of one clause is no greeting, whatever it says.
      int end = to - from == tokens.size() ? from : endOfGreeting(tokens, from, to);
      for (int i = from; i < end; i++) {
        if (tokens.get(i).part() == PartKind.PROSE) {
          tokens.set(i, tokens.get(i).in(PartKind.GREETING));
        }
      }
    }
  }

  /** Where the greeting that opens this clause ends; {@code from} if there is none. */
  private static int endOfGreeting(List<Token> tokens, int from, int to) {
    if (tokens.get(from).part() != PartKind.PROSE) {
      return from;
    }
    boolean polite = false;
    for (int i = from; i < to; i++) {
      Token token = tokens.get(i);
      Role role = token.part() == PartKind.DECORATION ? Role.FILLER : ROLES.get(token.text());
      if (role == null) {
        return from == 0 && isSalutation(tokens, to) ? to : from;
      }
      polite |= role != Role.FILLER;
    }
    return polite ? to : from;
  }

  /** "Dear Example Support," but not "Hello world crashes." */
  private static boolean isSalutation(List<Token> tokens, int end) {
    return end <= LONGEST_SALUTATION
        && ROLES.get(tokens.get(0).text()) == Role.OPENER
        && tokens.subList(1, end).stream()
            .allMatch(t -> Character.isUpperCase(t.text().charAt(0)) || ROLES.containsKey(t.text()))
        && !tokens.get(1).text().equalsIgnoreCase("world");
  }
}
