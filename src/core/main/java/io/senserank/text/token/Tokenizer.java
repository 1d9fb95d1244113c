package io.senserank.text.token;

import io.senserank.text.layout.Layout;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Finds the words, numbers and symbols of a text in any language. Text is cut at spaces first, and
 * only a chunk with punctuation inside goes to CoreNLP, whose tokenizer is slow to start.
 */
public final class Tokenizer {
  /** CoreNLP takes quadratic time on long runs without a space, so they are cut. */
  static final int LONGEST_CHUNK = 100;

  private static final int LONGEST_ADDRESS = 1000;
  private static final String ENDS_SENTENCE = ".?!؟。";
  private static final String ENDS_CHUNK = ENDS_SENTENCE + ",;:،)\"";
  private static final String OPENS_CHUNK = "(\"¿¡";

  /** Chinese, Japanese and Korean begin here, and are written without spaces. */
  private static final char FIRST_CJK = '\u2E80';

  private final Layout layout;
  private final String text;
  private final List<Token> tokens = new ArrayList<>(16);
  private Gap gap = Gap.SENTENCE;

  private Tokenizer(Layout layout) {
    this.layout = layout;
    text = layout.text();
  }

  /** The tokens in order, without punctuation and HTML's formatting. Thread-safe. */
  public static List<Token> tokens(String source) {
    Tokenizer tokenizer = new Tokenizer(Layout.of(source));
    for (int at = 0; at < tokenizer.text.length(); ) {
      at = tokenizer.readFrom(at);
    }
    Greetings.mark(tokenizer.tokens);
    return tokenizer.tokens;
  }

  private int readFrom(int start) {
    char first = text.charAt(start);
    int afterWord = afterAsciiLetters(start);
    if (afterWord > start && afterWord < text.length() && text.charAt(afterWord) == ' ') {
      emit(text.substring(start, afterWord), start, afterWord, layout.kind(start));
      return afterWord + 1;
    }
    if (afterWord == start && first > ' ' && layout.kind(start) == PartKind.PROSE) {
      Matcher operator = Symbols.operatorAt(text, start);
      if (operator != null) {
        emit(operator.group(1), operator.start(1), operator.end(1), PartKind.PROSE);
        return operator.end();
      }
    }
    if (first == '<' || first == '>') {
      add(String.valueOf(first), start, start + 1);
    } else if (first == '\n' && endsLine(start)) {
      gap = Gap.LINE;
    } else if (!separates(first)) {
      int end = Math.max(afterWord, start + 1);
      while (end < text.length()
          && !separates(text.charAt(end))
          && (end - start < LONGEST_ADDRESS || splitsPair(end))) {
        end++;
      }
      readRun(start, end);
      return end;
    }
    return start + 1;
  }

  /** Most chunks are nothing else, and need none of the steps of {@link #readRun}. */
  private int afterAsciiLetters(int start) {
    int limit = Math.min(text.length(), start + LONGEST_CHUNK);
    int end = start;
    while (end < limit && isAsciiLetter(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Reads what stands between two spaces. An address or an id stays whole. */
  private void readRun(int start, int end) {
    int from = start;
    for (Matcher whole = Ids.finder(text, start, end); whole != null && whole.find(); ) {
      readChunks(from, whole.start());
      emit(whole.group(), whole.start(), whole.end(), Ids.kind(whole, layout));
      from = whole.end();
    }
    readChunks(from, end);
  }

  /** Cuts where CoreNLP would, so that most pieces of code never reach it. */
  private void readChunks(int start, int end) {
    int from = start;
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      if (cutsAt(at)) {
        readChunk(from, at);
        pass(text, at, c == '`' ? at : at + 1);
        from = at + 1;
      } else if (at > from
          && ((at - from >= LONGEST_CHUNK && !splitsPair(at)) || changesScript(at))) {
        readChunk(from, at);
        from = at;
      }
    }
    readChunk(from, end);
  }

  private boolean cutsAt(int at) {
    return switch (text.charAt(at)) {
      case '(', ')', '[', ']', '{', '}', '"', ';' -> true;
      case ':' -> text.startsWith("::", at) || text.startsWith("::", at - 1);
      case '`' -> !Chunks.isApostrophe(text, at);
      default -> false;
    };
  }

  private boolean changesScript(int at) {
    char before = text.charAt(at - 1);
    char after = text.charAt(at);
    return before >= FIRST_CJK != after >= FIRST_CJK
        && Character.isLetter(before)
        && Character.isLetter(after);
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
    if (isPlain(from, to) || isIdentifier(from, to) || Symbols.isFlag(text, from, to)) {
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
      PartKind part = layout.kind(start);
      if (Ids.isVolatile(piece, part, tokens, text, start)) {
        part = PartKind.ID;
      } else if (part == PartKind.PROSE && Symbols.isDecoration(text, start, end)) {
        part = PartKind.DECORATION;
      }
      emit(piece, start, end, part);
    } else if (!piece.equals("-")) {
      pass(piece, 0, piece.length());
    }
  }

  private void emit(String piece, int start, int end, PartKind part) {
    tokens.add(new Token(piece, layout.sourceStart(start), layout.sourceEnd(end), gap, part));
    gap = Gap.SPACE;
  }

  private void pass(String punctuation, int from, int to) {
    for (int i = from; i < to && !gap.endsSentence(); i++) {
      gap = ENDS_SENTENCE.indexOf(punctuation.charAt(i)) >= 0 ? Gap.SENTENCE : Gap.PUNCTUATION;
    }
  }

  /** Whether the range is all letters or all digits. */
  private boolean isPlain(int from, int to) {
    boolean letters = true;
    boolean digits = true;
    for (int i = from; i < to && (letters || digits); i++) {
      char c = text.charAt(i);
      letters &= Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK;
      digits &= Character.isDigit(c);
    }
    return letters || digits;
  }

  /** Whether the range is like {@code utf8}, {@code max_size} or {@code org.example.Foo}. */
  private boolean isIdentifier(int from, int to) {
    char before = '.';
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      boolean joint = c == '_' || c == '.';
      boolean fits = isAsciiLetter(c) || (before != '.' && (joint || (c >= '0' && c <= '9')));
      if (!fits || (joint && i + 1 == to)) {
        return false;
      }
      before = c;
    }
    return true;
  }

  private static boolean isAsciiLetter(char c) {
    return (char) ((c | 0x20) - 'a') < 26;
  }

  private boolean splitsPair(int at) {
    return Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
  }

  /** A line that goes on in lower case was only wrapped. */
  private boolean endsLine(int at) {
    return at + 1 < text.length()
        && (!Character.isLowerCase(text.charAt(at + 1)) || layout.kind(at + 1) != PartKind.PROSE);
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
      if (Character.isLetterOrDigit(c) || Symbols.isSymbol(c)) {
        return true;
      }
      i += Character.charCount(c);
    }
    return false;
  }
}
