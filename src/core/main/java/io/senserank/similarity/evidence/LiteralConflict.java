package io.senserank.similarity.evidence;

import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Literal;
import io.senserank.text.word.Passage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two leads each have a {@link Literal} of one sort that the other lacks: 5 minutes, 5 hours. */
public record LiteralConflict(String sort, int inQuery, int inText) {
  private static final int FURTHEST_NUMBER = 2;

  /** The tokens that are literals where they stand. */
  public static long literals(Passage passage) {
    long literals = 0;
    for (int token = 0; token < passage.size(); token++) {
      Literal literal = passage.word(token).literal();
      if (literal != null && (!literal.needsNumber() || isNearNumber(passage, token))) {
        literals |= 1L << token;
      }
    }
    return literals;
  }

  /** "3 May", "the 3rd of May" and "May 3". */
  private static boolean isNearNumber(Passage passage, int token) {
    for (int i = Math.max(0, token - FURTHEST_NUMBER); i <= token + 1 && i < passage.size(); i++) {
      if (i != token
          && passage.word(i).kind() == Kind.NUMBER
          && (i + 1 >= token || passage.word(i + 1).lemma().equals("of"))) {
        return true;
      }
    }
    return false;
  }

  /** The first conflict, or null; {@code ofQuery} is the query's {@link #literals}. */
  public static @Nullable LiteralConflict find(Passage query, long ofQuery, Passage text) {
    long ofText = ofQuery == 0 ? 0 : literals(text);
    if (ofText == 0) {
      return null;
    }
    for (int i : lacking(query, ofQuery, text)) {
      for (int j : lacking(text, ofText, query)) {
        String sort = literal(query, i).sort();
        if (sort.equals(literal(text, j).sort())) {
          return new LiteralConflict(sort, i, j);
        }
      }
    }
    return null;
  }

  private static int[] lacking(Passage passage, long literals, Passage other) {
    return Spans.tokens(literals)
        .filter(
            i ->
                Spans.tokens(other.all())
                    .noneMatch(j -> literal(passage, i).equals(other.word(j).literal())))
        .toArray();
  }

  private static Literal literal(Passage passage, int token) {
    return Objects.requireNonNull(passage.word(token).literal());
  }
}
