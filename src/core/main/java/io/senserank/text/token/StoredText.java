package io.senserank.text.token;

import io.senserank.text.layout.PartKind;
import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * The stored form of a text: its passages, one after another, each able to stand alone.
 *
 * <p>A passage is a byte for {@link #VERSION}, a byte for its number of tokens, their {@link
 * PartKind}s, and the tokens. The kinds are one byte if all are alike, and else {@link #MIXED} and
 * a byte for each; format 1 has none, and is all prose. A token is a variable-length integer (its
 * distance from the end of the one before, or from the start of the text; its {@link Gap}; whether
 * its extent follows), the length of its UTF-8 bytes, the bytes, and its extent in the text where
 * that differs from their length.
 */
public final class StoredText {
  /** The layout that this release writes. */
  public static final int VERSION = 2;

  static final byte MIXED = -1;

  /** A text up to this long is compared whole; a bit of a {@code long} stands for each token. */
  public static final int MOST_TOKENS = Long.SIZE;

  /** Shorter sentences join the next, so that "Thanks." is no passage. */
  private static final int FEWEST_TOKENS = 4;

  private static final int USUAL_TOKEN_BYTES = 8;

  private StoredText() {}

  /** The stored form of a text; empty where it has no token. */
  public static BytesRef of(String text) {
    return of(Tokenizer.tokens(text));
  }

  /** The stored form of a text's tokens. */
  public static BytesRef of(List<Token> tokens) {
    BytesRefBuilder whole = new BytesRefBuilder();
    whole.grow(USUAL_TOKEN_BYTES * tokens.size());
    for (List<Token> passage : cut(tokens)) {
      append(passage, whole);
    }
    return whole.get();
  }

  /** The passages of {@link #of}, apart. */
  public static List<BytesRef> passagesOf(List<Token> tokens) {
    List<BytesRef> passages = new ArrayList<>();
    for (List<Token> passage : cut(tokens)) {
      BytesRefBuilder bytes = new BytesRefBuilder();
      append(passage, bytes);
      passages.add(bytes.get());
    }
    return passages;
  }

  /** The tokens of a stored text. */
  public static List<Token> tokens(BytesRef stored) {
    List<Token> tokens = new ArrayList<>();
    StoredPassage passage = new StoredPassage();
    for (int at = stored.offset; at < stored.offset + stored.length; ) {
      at = passage.read(stored.bytes, at);
      tokens.addAll(passage.tokens());
    }
    return tokens;
  }

  private static List<List<Token>> cut(List<Token> tokens) {
    if (tokens.size() <= MOST_TOKENS) {
      return tokens.isEmpty() ? List.of() : List.of(tokens);
    }
    List<List<Token>> passages = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < tokens.size(); i++) {
      int length = i - start;
      Gap gap = tokens.get(i).gap();
      boolean roomAround = length >= FEWEST_TOKENS && tokens.size() - i >= FEWEST_TOKENS;
      if (length == MOST_TOKENS
          || (roomAround && gap.endsSentence())
          || (roomAround && gap == Gap.PUNCTUATION && length >= MOST_TOKENS / 2)) {
        passages.add(tokens.subList(start, i));
        start = i;
      }
    }
    passages.add(tokens.subList(start, tokens.size()));
    return passages;
  }

  @SuppressWarnings("EnumOrdinal") // Gap keeps its order.
  private static void append(List<Token> passage, BytesRefBuilder out) {
    out.append((byte) VERSION);
    out.append((byte) passage.size());
    appendKinds(passage, out);
    BytesRefBuilder utf8 = new BytesRefBuilder();
    int previousEnd = 0;
    for (Token token : passage) {
      utf8.copyChars(token.text());
      int start = Math.max(previousEnd, token.start());
      int extent = Math.max(0, token.end() - start);
      boolean ownExtent = extent != utf8.length();
      appendVInt(
          (start - previousEnd) << 3 | token.gap().ordinal() << 1 | (ownExtent ? 1 : 0), out);
      appendVInt(utf8.length(), out);
      out.append(utf8);
      if (ownExtent) {
        appendVInt(extent, out);
      }
      previousEnd = start + extent;
    }
  }

  private static void appendKinds(List<Token> passage, BytesRefBuilder out) {
    PartKind first = passage.get(0).part();
    for (Token token : passage) {
      if (token.part() != first) {
        out.append(MIXED);
        passage.forEach(each -> out.append(each.part().code()));
        return;
      }
    }
    out.append(first.code());
  }

  private static void appendVInt(int value, BytesRefBuilder out) {
    int rest = value;
    for (; rest > 0x7f; rest >>>= 7) {
      out.append((byte) (rest | 0x80));
    }
    out.append((byte) rest);
  }
}
