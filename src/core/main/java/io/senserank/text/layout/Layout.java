package io.senserank.text.layout;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A text without its HTML tags, and the kind of part that each character is in. */
public final class Layout {
  private final String text;
  private final int sourceLength;

  /** Where each character begins and ends in the source; null where the text is the source. */
  private final int @Nullable [] starts;

  private final int @Nullable [] ends;

  /** Null while all is prose. */
  private byte @Nullable [] kinds;

  Layout(String text, int sourceLength, int @Nullable [] starts, int @Nullable [] ends) {
    this.text = text;
    this.sourceLength = sourceLength;
    this.starts = starts;
    this.ends = ends;
  }

  /** Reads any text; broken markup is read as words. */
  public static Layout of(String source) {
    Layout layout = new Layout(source, source.length(), null, null);
    if (source.indexOf('\n') >= 0) {
      Markdown.mark(layout);
    }
    WikiTags.mark(layout);
    layout = Html.strip(layout);
    if (layout.text.indexOf('\n') >= 0) {
      Lines.mark(layout);
    }
    SubjectPrefix.mark(layout);
    return layout;
  }

  /** The text without tags and with its entities decoded. */
  public String text() {
    return text;
  }

  /** The kind of the character at this offset in {@link #text}. */
  public PartKind kind(int at) {
    return kinds == null ? PartKind.PROSE : PartKind.of(kinds[at]);
  }

  /** Where the character at this offset begins in the source. */
  public int sourceStart(int at) {
    return starts == null ? at : at < text.length() ? starts[at] : sourceLength;
  }

  /** Where the character before this offset ends in the source. */
  public int sourceEnd(int end) {
    return ends == null ? end : ends[end - 1];
  }

  void mark(int from, int to, PartKind kind) {
    if (kinds == null) {
      kinds = new byte[text.length()];
    }
    Arrays.fill(kinds, from, to, kind.code());
  }

  /** Marks only what is still prose. */
  void markProse(int from, int to, PartKind kind) {
    for (int at = from; at < to; at++) {
      if (kind(at) == PartKind.PROSE) {
        mark(at, at + 1, kind);
      }
    }
  }

  /** The number of words in a range, counted up to {@code most}. */
  int words(int from, int to, int most) {
    int words = 0;
    boolean counted = false;
    for (int at = from; at < to && words < most; at++) {
      char c = text.charAt(at);
      if (c <= ' ') {
        counted = false;
      } else if (!counted && Character.isLetterOrDigit(c)) {
        counted = true;
        words++;
      }
    }
    return words;
  }
}
