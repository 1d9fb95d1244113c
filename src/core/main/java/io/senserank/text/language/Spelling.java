package io.senserank.text.language;

import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/** Hashes and compares the letters of words. */
public final class Spelling {
  private static final long BASE = 0x9E3779B97F4A7C15L;

  private Spelling() {}

  /** A polynomial hash, so that the hash of two joined words follows from their own. */
  public static long hash(String text) {
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash + text.charAt(i)) * BASE;
    }
    return hash;
  }

  /** The text without accents, and with ASCII for the other Latin letters. */
  public static String ascii(String text) {
    if (isAscii(text)) {
      return text;
    }
    char[] ascii = new char[4 * text.length()];
    int length = ASCIIFoldingFilter.foldToASCII(text.toCharArray(), 0, ascii, 0, text.length());
    return new String(ascii, 0, length);
  }

  /** The text with each letter of {@code from} changed to the one at its place in {@code to}. */
  static String replaceLetters(String text, String from, String to) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      int place = from.indexOf(letters[i]);
      letters[i] = place < 0 ? letters[i] : to.charAt(place);
    }
    return new String(letters);
  }

  static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }

  /** What a hash is multiplied by when the text is appended. */
  public static long shift(String text) {
    long shift = 1;
    for (int i = 0; i < text.length(); i++) {
      shift *= BASE;
    }
    return shift;
  }

  /** A bit for each value: sets whose signatures share no bit share no value. */
  public static long signature(int[] values) {
    long signature = 0;
    for (int value : values) {
      signature |= 1L << ((value * BASE) >>> 58);
    }
    return signature;
  }

  /**
   * Whether one letter added, dropped, changed or swapped with the next makes one word the other.
   */
  public static boolean oneSlipApart(String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    int head = 0;
    while (head < shorter && a.charAt(head) == b.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < shorter - head
        && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
      tail++;
    }
    int differing = Math.max(a.length(), b.length()) - head - tail;
    return differing == 1
        || (differing == 2
            && a.length() == b.length()
            && a.charAt(head) == b.charAt(head + 1)
            && a.charAt(head + 1) == b.charAt(head));
  }

  /** Whether all its letters are Latin. */
  public static boolean isLatin(String text) {
    return isAscii(text)
        || text.codePoints()
            .filter(Character::isLetter)
            .allMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN);
  }
}
