package io.senserank.text.layout;

import java.util.List;
import java.util.Locale;

/** What a part of a post is. Ordinals are stored, so new kinds go at the end. */
public enum PartKind {
  /** What the author says in their own words. */
  PROSE,
  /** A heading, a form's label or checkbox, or a prefix such as "Re:". */
  LABEL,
  /** A short answer in a form, such as a version or a priority. */
  FORM_VALUE,
  /** What stands in brackets before a title, such as "[Android]". */
  TAG,
  QUOTE,
  SIGNATURE,
  /** A greeting, an apology or thanks. */
  GREETING,
  /** Source code, configuration or a log. */
  CODE,
  /** The frames of a stack trace. */
  TRACE,
  /** The line that names an exception or an error. */
  ERROR,
  /** A URL or an e-mail address within a sentence. */
  ADDRESS,
  /** The target of a link that has a text of its own. */
  LINK,
  /** What differs each time that one thing happens: a request id, a time, a memory address. */
  ID,
  /** Marks of emphasis, bullets, and emoji around a sentence. */
  DECORATION;

  private static final List<PartKind> ALL = List.of(values());

  /** The kind with this {@link #code}. */
  public static PartKind of(int code) {
    return ALL.get(code);
  }

  /** Its number in the stored form. */
  @SuppressWarnings("EnumOrdinal") // The order is kept.
  public byte code() {
    return (byte) ordinal();
  }

  /** Its name in explanations. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
