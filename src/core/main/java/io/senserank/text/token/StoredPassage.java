package io.senserank.text.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.text.layout.PartKind;
import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.BytesRef;

/** Decodes one passage of a {@link StoredText}, in any format. One instance is filled again. */
public final class StoredPassage {
  private static final List<Gap> GAPS = List.of(Gap.values());

  private final ByteArrayDataInput in = new ByteArrayDataInput();
  private final int[] headers = new int[StoredText.MOST_TOKENS];
  private final int[] textStarts = new int[StoredText.MOST_TOKENS];
  private final int[] textLengths = new int[StoredText.MOST_TOKENS];
  private final int[] starts = new int[StoredText.MOST_TOKENS];
  private final int[] ends = new int[StoredText.MOST_TOKENS];
  private byte[] bytes = BytesRef.EMPTY_BYTES;
  private int size;
  private byte kind;
  private int kindsStart;
  private long afterPunctuation;

  /** Becomes the passage that is stored at the offset, and returns the offset of the next. */
  public int read(byte[] stored, int offset) {
    int version = stored[offset];
    if (version < 1 || version > StoredText.VERSION) {
      throw new IllegalStateException(
          "the index holds text in stored format %d, and this release reads up to format %d: upgrade SenseRank"
              .formatted(version, StoredText.VERSION));
    }
    bytes = stored;
    size = stored[offset + 1];
    kind = version == 1 ? PartKind.PROSE.code() : stored[offset + 2];
    kindsStart = offset + (version == 1 ? 2 : 3);
    int tokensStart = kindsStart + (kind == StoredText.MIXED ? size : 0);
    in.reset(stored, tokensStart, stored.length - tokensStart);
    long punctuated = 0;
    int end = 0;
    for (int i = 0; i < size; i++) {
      int header = in.readVInt();
      int length = in.readVInt();
      headers[i] = header;
      textStarts[i] = in.getPosition();
      textLengths[i] = length;
      in.skipBytes(length);
      punctuated |= (long) Integer.signum(header & 6) << i;
      starts[i] = end + (header >>> 3);
      end = starts[i] + ((header & 1) == 0 ? length : in.readVInt());
      ends[i] = end;
    }
    afterPunctuation = punctuated;
    return in.getPosition();
  }

  /** The number of tokens. */
  public int size() {
    return size;
  }

  /** The array that holds the tokens' UTF-8. */
  public byte[] bytes() {
    return bytes;
  }

  /** Where a token's UTF-8 begins in {@link #bytes}. */
  public int textStart(int token) {
    return textStarts[token];
  }

  /** How many bytes it has. */
  public int textLength(int token) {
    return textLengths[token];
  }

  /** A bit for each token that a punctuation mark precedes. */
  public long afterPunctuation() {
    return afterPunctuation;
  }

  /** Whether all its tokens are prose. */
  public boolean isProse() {
    return kind == PartKind.PROSE.code();
  }

  /** The kind of the part that a token is in. */
  public PartKind part(int token) {
    return PartKind.of(kind == StoredText.MIXED ? bytes[kindsStart + token] : kind);
  }

  /** A token as it was typed. */
  public Token token(int token) {
    return new Token(
        new String(bytes, textStarts[token], textLengths[token], UTF_8),
        starts[token],
        ends[token],
        GAPS.get(headers[token] >>> 1 & 3),
        part(token));
  }

  /** A new list of all tokens. */
  public List<Token> tokens() {
    List<Token> tokens = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      tokens.add(token(i));
    }
    return tokens;
  }
}
