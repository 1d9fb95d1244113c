package io.senserank.lexicon;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts text into the entries of a vocabulary, as BERT does: at spaces and punctuation, then each
 * run into its longest known pieces from the left. Case and accents are ignored.
 */
public final class WordPieces {
  /** Stands for an entry that the vocabulary lacks, and for a run that no pieces can spell. */
  public static final int UNKNOWN = -1;

  /** Marks a piece that continues a word. */
  public static final String CONTINUATION = "##";

  private static final int LONGEST_RUN = 100;
  private static final int LONGEST_PIECE = 30;
  private static final String STANDS_ALONE = "\\p{Punct}\\p{P}\\p{IsHan}";
  private static final Pattern RUN =
      Pattern.compile("[" + STANDS_ALONE + "]|[^\\s\\p{Z}" + STANDS_ALONE + "]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Mn}\\p{C}\\uFFFD&&\\S]");

  private final ToIntFunction<String> vocabulary;

  /** Takes the function that gives an entry's number, or {@link #UNKNOWN}. */
  public WordPieces(ToIntFunction<String> vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** The text as a vocabulary spells it: in lower case, without accents or control characters. */
  public static String fold(String text) {
    String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    return INVISIBLE.matcher(decomposed).replaceAll("");
  }

  /** The entries of one word: its own if it has one, as {@code c++} may, or else its pieces. */
  public int[] ofWord(String word) {
    int whole = word.startsWith(CONTINUATION) ? UNKNOWN : vocabulary.applyAsInt(word);
    return whole == UNKNOWN ? ofText(word) : new int[] {whole};
  }

  /** The entries that spell the text, in order. */
  public int[] ofText(String text) {
    IntArrayList entries = new IntArrayList();
    Matcher runs = RUN.matcher(fold(text));
    while (runs.find()) {
      int before = entries.size();
      if (!spell(runs.group(), entries)) {
        entries.size(before);
        entries.add(UNKNOWN);
      }
    }
    return entries.toIntArray();
  }

  private boolean spell(String run, IntArrayList entries) {
    if (run.length() > LONGEST_RUN) {
      return false;
    }
    int start = 0;
    int end = Math.min(run.length(), LONGEST_PIECE);
    while (end > start) {
      int entry =
          vocabulary.applyAsInt((start > 0 ? CONTINUATION : "") + run.substring(start, end));
      if (entry == UNKNOWN) {
        end--;
      } else {
        entries.add(entry);
        start = end;
        end = Math.min(run.length(), start + LONGEST_PIECE);
      }
    }
    return start == run.length();
  }
}
