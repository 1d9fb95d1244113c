package io.senserank.text.token;

import io.senserank.text.layout.PartKind;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * A title and a body in the form of {@link StoredText}; either may be empty. A text in one field is
 * a title, however long.
 */
public record StoredPost(BytesRef title, BytesRef body) {
  /**
   * Of each of the two, about this many tokens of prose are read, and as many of code, logs and all
   * else. So a question that follows a long log is still read.
   */
  public static final int MOST_READ = 2000;

  /** A token takes at least this many bytes. */
  private static final int SHORTEST_TOKEN = 3;

  /** Tokenises a title and a body. */
  public static StoredPost of(String title, String body) {
    return new StoredPost(
        StoredText.of(title), body.isEmpty() ? new BytesRef() : StoredText.of(body));
  }

  /** Tokenises a text in one field. */
  public static StoredPost of(String text) {
    return of(text, "");
  }

  /** A stored text in one field. */
  public static StoredPost of(BytesRef text) {
    return new StoredPost(text, new BytesRef());
  }

  /** Copies the values of two fields, each field's one after another. */
  public static StoredPost ofValues(List<BytesRef> titles, List<BytesRef> bodies) {
    return new StoredPost(join(titles), join(bodies));
  }

  /** A copy of stored texts, one after another. */
  public static BytesRef join(List<BytesRef> values) {
    BytesRefBuilder joined = new BytesRefBuilder();
    values.forEach(joined::append);
    return joined.toBytesRef();
  }

  /** The same in bytes of its own, which no reader will overwrite. */
  public StoredPost copy() {
    return new StoredPost(BytesRef.deepCopyOf(title), BytesRef.deepCopyOf(body));
  }

  /** Whether it has no token. */
  public boolean isEmpty() {
    return length() == 0;
  }

  /** Its size in bytes. */
  public int length() {
    return title.length + body.length;
  }

  /** Whether it is longer than its {@link #opening}. */
  public boolean isPartlyRead() {
    return opening().length() < length();
  }

  /** As much of it as is read. */
  public StoredPost opening() {
    return length() <= MOST_READ * SHORTEST_TOKEN
        ? this
        : new StoredPost(opening(title), opening(body));
  }

  private static BytesRef opening(BytesRef text) {
    BytesRefBuilder kept = new BytesRefBuilder();
    StoredPassage passage = new StoredPassage();
    int[] read = new int[2];
    for (int at = text.offset, next; at < text.offset + text.length; at = next) {
      next = passage.read(text.bytes, at);
      int sort = passage.part(passage.size() / 2) == PartKind.PROSE ? 0 : 1;
      if (read[sort] < MOST_READ) {
        kept.append(text.bytes, at, next - at);
        read[sort] += passage.size();
      }
    }
    return kept.get();
  }
}
