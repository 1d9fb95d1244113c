package io.senserank.similarity.align;

import io.senserank.text.language.Kind;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;

/**
 * Links one word to a run of words in the other passage: "website" to "web site", "NLP" to "natural
 * language processing", and "25" to "twenty five".
 */
public final class Runs {
  private static final float STRENGTH = 0.97f;
  private static final int LONGEST_ACRONYM = 6;

  private final long[] runHashes = new long[StoredText.MOST_TOKENS];

  /** Offers such links among the tokens that are still free. */
  public void offer(Passage query, Passage text, Alignment alignment) {
    long freeInQuery = query.all() & ~alignment.usedInQuery();
    long freeInText = text.all() & ~alignment.usedInText();
    offer(query, freeInQuery, text, freeInText, true, alignment);
    offer(text, freeInText, query, freeInQuery, false, alignment);
  }

  private void offer(
      Passage single,
      long freeSingle,
      Passage run,
      long freeRun,
      boolean singleIsQuery,
      Alignment alignment) {
    long pairs = freeRun & freeRun >>> 1;
    // Signatures, by which most words need not look at any pair.
    long joined = 0;
    long initials = 0;
    for (long rest = pairs; rest != 0; rest &= rest - 1) {
      int first = Spans.first(rest);
      runHashes[first] = run.word(first + 1).hashAfter(run.word(first).formHash());
      joined |= bit(runHashes[first]);
      initials |= (run.content() >>> first & 1) << initial(run.word(first));
    }
    for (long words = freeSingle & single.content(); words != 0 && pairs != 0; words &= words - 1) {
      Word word = single.word(Spans.first(words));
      boolean mayAbbreviate = (initials >>> word.initial() & 1) != 0 && mayBeAcronym(word);
      if (!mayAbbreviate
          && word.kind() != Kind.NUMBER
          && (joined & (bit(word.formHash()) | bit(word.lemmaHash()))) == 0) {
        continue;
      }
      for (long rest = pairs; rest != 0; rest &= rest - 1) {
        int first = Spans.first(rest);
        long span = 0;
        Reason reason = Reason.COMPOUND;
        if (runHashes[first] == word.formHash() || runHashes[first] == word.lemmaHash()) {
          span = Passage.span(first, 2);
        } else if (word.kind() == Kind.NUMBER) {
          span = spelledOut(word, run, first, freeRun);
          reason = Reason.SAME_NUMBER;
        } else if (mayAbbreviate) {
          span = expansion(word.form(), run, first, freeRun);
          reason = Reason.ACRONYM;
        }
        if (span != 0) {
          long own = Long.lowestOneBit(words);
          alignment.offer(
              singleIsQuery ? own : span, singleIsQuery ? span : own, reason, STRENGTH, 0);
        }
      }
    }
  }

  /** "two" stands for the 2 of "2FA". */
  private static char initial(Word word) {
    return word.kind() == Kind.NUMBER ? word.lemma().charAt(0) : word.initial();
  }

  private static long bit(long hash) {
    return 1L << (hash >>> 58);
  }

  private static boolean mayBeAcronym(Word word) {
    int length = word.length();
    return length >= 2 && length <= (word.kind() == Kind.COMMON ? 3 : LONGEST_ACRONYM);
  }

  /** The free words from {@code first} on whose initials spell the acronym; "of" may be skipped. */
  private static long expansion(String acronym, Passage run, int first, long free) {
    if (!run.word(first).isContent()) {
      return 0;
    }
    int token = first;
    for (int letter = 0; letter < acronym.length(); token++) {
      if (!Spans.has(free, token)) {
        return 0;
      }
      Word word = run.word(token);
      boolean last = letter == acronym.length() - 1;
      if (initial(word) == acronym.charAt(letter) && (word.isContent() || !last)) {
        letter++;
      } else if (word.kind() != Kind.STOP) {
        return 0;
      }
    }
    return Passage.span(first, token - first);
  }

  /** The free number words from {@code first} on that add up to the number. */
  private static long spelledOut(Word number, Passage run, int first, long free) {
    long wanted = wholeValue(number);
    long total = 0;
    long group = 0;
    for (int token = first; wanted > 0 && Spans.has(free, token) && token < first + 8; token++) {
      long value = wholeValue(run.word(token));
      boolean inDigits = Character.isDigit(run.word(token).initial());
      if (value < 0 || (inDigits && token > first)) {
        break;
      }
      if (inDigits || value < 100) {
        group += value;
      } else if (value == 100) {
        group = Math.max(1, group) * value;
      } else {
        total += Math.max(1, group) * value;
        group = 0;
      }
      if (token > first && total + group == wanted) {
        return Passage.span(first, token - first + 1);
      }
    }
    return 0;
  }

  private static long wholeValue(Word word) {
    String digits = word.lemma();
    long value = word.kind() == Kind.NUMBER && digits.length() <= 15 ? 0 : -1;
    for (int i = 0; i < digits.length() && value >= 0; i++) {
      int digit = Character.digit(digits.charAt(i), 10);
      value = digit < 0 ? -1 : 10 * value + digit;
    }
    return value;
  }
}
