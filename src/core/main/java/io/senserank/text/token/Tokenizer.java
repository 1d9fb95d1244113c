package io.senserank.text.token;

import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the words, numbers and symbols of a text in any language. Text is cut at spaces first, and
 * only a chunk with punctuation inside goes to CoreNLP, whose tokenizer is slow to start.
 */
public final class Tokenizer {
  /** CoreNLP takes quadratic time on long runs without a space, so they are cut. */
  static final int LONGEST_CHUNK = 100;

  private static final String ENDS_SENTENCE = ".?!؟。";
  private static final String ENDS_CHUNK = ENDS_SENTENCE + ",;:،)\"";
  private static final String OPENS_CHUNK = "(\"¿¡";

  private final String text;
  private final List<Token> tokens = new ArrayList<>(16);
  private Gap gap = Gap.SENTENCE;

  private Tokenizer(String text) {
    this.text = text;
  }

  /** The tokens in order, without punctuation and HTML markup. Thread-safe. */
  public static List<Token> tokens(String text) {
    return Markup.isIn(text) ? Markup.tokensOutside(text, Tokenizer::ofPlain) : ofPlain(text);
  }

  private static List<Token> ofPlain(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    for (int at = 0; at < text.length(); ) {
      at = tokenizer.readFrom(at);
    }
    return tokenizer.tokens;
  }

  private int readFrom(int start) {
    char first = text.charAt(start);
    int afterWord = afterAsciiLetters(start);
    if (afterWord > start && afterWord < text.length() && text.charAt(afterWord) == ' ') {
      tokens.add(new Token(text.substring(start, afterWord), start, afterWord, gap));
      gap = Gap.SPACE;
      return afterWord + 1;
    }
    if (first == '<' || first == '>') {
      add(String.valueOf(first), start, start + 1);
    } else if (first == '\n' && start + 1 < text.length() && opensLine(text.charAt(start + 1))) {
      gap = Gap.SENTENCE;
    } else if (!separates(first)) {
      int end = start + 1;
      while (end < text.length()
          && !separates(text.charAt(end))
          && (end - start < LONGEST_CHUNK || splitsPair(end))) {
        end++;
      }
      readChunk(start, end);
      return end;
    }
    return start + 1;
  }

  /** Most chunks are nothing else, and need none of the steps of {@link #readChunk}. */
  private int afterAsciiLetters(int start) {
    int limit = Math.min(text.length(), start + LONGEST_CHUNK);
    int end = start;
    while (end < limit && (char) ((text.charAt(end) | 0x20) - 'a') < 26) {
      end++;
    }
    return end;
  }

  private void readChunk(int start, int end) {
    int from = start;
    int to = end;
    while (from < to && OPENS_CHUNK.indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    while (from < to && ENDS_CHUNK.indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    pass(text, start, from);
    if (isPlain(from, to)) {
      add(text.substring(from, to), from, to);
    } else {
      for (Chunks.Piece piece : Chunks.split(text.substring(from, to))) {
        add(piece.text(), from + piece.start(), from + piece.end());
      }
    }
    pass(text, to, end);
  }

  private void add(String piece, int start, int end) {
    if (carriesMeaning(piece)) {
      tokens.add(new Token(piece, start, end, gap));
      gap = Gap.SPACE;
    } else if (!piece.equals("-")) {
      pass(piece, 0, piece.length());
    }
  }

  private void pass(String punctuation, int from, int to) {
    for (int i = from; i < to && gap != Gap.SENTENCE; i++) {
      gap = ENDS_SENTENCE.indexOf(punctuation.charAt(i)) >= 0 ? Gap.SENTENCE : Gap.PUNCTUATION;
    }
  }

  /** Whether the range is all letters or all digits. */
  private boolean isPlain(int from, int to) {
    boolean letters = true;
    boolean digits = true;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      letters &= Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK;
      digits &= Character.isDigit(c);
    }
    return letters || digits;
  }

  private boolean splitsPair(int at) {
    return Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
  }

  /** A line that goes on in lower case was only wrapped. */
  private static boolean opensLine(char next) {
    return !Character.isLowerCase(next);
  }

  private static boolean separates(char c) {
    return c <= ' '
        || c == '<'
        || c == '>'
        || (c > '~' && (Character.isSpaceChar(c) || c == 0xFEFF));
  }

  private static boolean carriesMeaning(String piece) {
    for (int i = 0; i < piece.length(); ) {
      int c = piece.codePointAt(i);
      if (Character.isLetterOrDigit(c) || isSymbol(c)) {
        return true;
      }
      i += Character.charCount(c);
    }
    return false;
  }

  private static boolean isSymbol(int c) {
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
