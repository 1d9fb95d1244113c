package io.senserank.similarity.evidence;

import io.senserank.similarity.align.Alignment;
import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Kind;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;

/**
 * What the order of aligned words says. Moving a block of words is harmless. Roles are reversed
 * where two things change places around a word that stays between them ("PDF to Word", "dog bites
 * man"), unless that word is symmetric ("and") or only one of the texts is in the passive.
 */
final class WordOrder {
  /** A link weaker than this says little about order. */
  private static final float FIRM = 0.6f;

  /** The most tokens from a pivot to a thing that plainly changed sides around it. */
  private static final int CLOSE = 4;

  private final int[] partner = new int[StoredText.MOST_TOKENS];
  private long linkedInQuery;
  private long things;
  private long reversedInQuery;
  private long reversedInText;

  void describe(Passage query, Passage text, Alignment alignment, float[] features) {
    linkedInQuery = things = reversedInQuery = reversedInText = 0;
    for (int link = 0; link < alignment.size(); link++) {
      if (alignment.strength(link) >= FIRM && !alignment.reason(link).isConflict()) {
        int i = Spans.first(alignment.querySpan(link));
        partner[i] = Spans.first(alignment.textSpan(link));
        linkedInQuery |= 1L << i;
        things |= isThing(query, i) && isThing(text, partner[i]) ? 1L << i : 0;
      }
    }
    int continued = 0;
    int swapped = 0;
    for (long rest = linkedInQuery & linkedInQuery >>> 1; rest != 0; rest &= rest - 1) {
      int i = Spans.first(rest);
      continued += partner[i + 1] == partner[i] + 1 ? 1 : 0;
      swapped += partner[i + 1] == partner[i] - 1 && (things >>> i & 3) == 3 ? 1 : 0;
    }
    int crossings = crossings();
    int count = Long.bitCount(things);
    Feature.CONTINUITY.set(features, 2f * continued / (query.size() + text.size()));
    Feature.CROSSING.set(features, 2f * crossings / (count * (count - 1) + 2));
    Feature.NEIGHBOURS_SWAPPED.set(features, swapped > 0);
    Feature.SAME_OPENING.set(
        features, joins(Spans.first(Spans.telling(query)), Spans.first(Spans.telling(text))));
    Feature.SAME_ENDING.set(
        features, joins(Spans.last(Spans.telling(query)), Spans.last(Spans.telling(text))));
    boolean loose = crossings > 0 && findReversal(query, text);
    findChangedRoles(query, text);
    Feature.LOOSE_REVERSAL.set(features, loose);
    Feature.REVERSAL.set(features, reversedInQuery != 0);
  }

  void explain(ExplanationBuilder explanation) {
    if (reversedInQuery != 0) {
      explanation.conflict("direction", reversedInQuery, reversedInText);
    }
  }

  private boolean joins(int inQuery, int inText) {
    return Spans.has(linkedInQuery, inQuery) && partner[inQuery] == inText;
  }

  private int crossings() {
    int crossings = 0;
    long seen = 0;
    for (long rest = things; rest != 0; rest &= rest - 1) {
      int j = partner[Spans.first(rest)];
      crossings += Long.bitCount(seen & Spans.after(j));
      seen |= 1L << j;
    }
    return crossings;
  }

  /** Whether anything changed sides around a pivot; notes the words where they are close to it. */
  private boolean findReversal(Passage query, Passage text) {
    boolean found = false;
    boolean crossing = query.word(0).crosses(text.word(0));
    for (long pivots = linkedInQuery; pivots != 0; pivots &= pivots - 1) {
      int pivot = Spans.first(pivots);
      // Languages order most words differently.
      if (crossing && !is(query, pivot, "to") && !is(query, pivot, "from")) {
        continue;
      }
      long wentRight = 0;
      long wentLeft = 0;
      for (long rest = things; rest != 0; rest &= rest - 1) {
        int i = Spans.first(rest);
        wentRight |= i < pivot && partner[i] > partner[pivot] ? 1L << i : 0;
        wentLeft |= i > pivot && partner[i] < partner[pivot] ? 1L << i : 0;
      }
      if (wentRight == 0
          || wentLeft == 0
          || isArticle(query, pivot)
          || isArticle(text, partner[pivot])) {
        continue;
      }
      long inQuery = between(Spans.last(wentRight), Spans.first(wentLeft));
      long inText = between(Spans.last(partners(wentLeft)), Spans.first(partners(wentRight)));
      if (!isHarmless(query, inQuery)
          && !isHarmless(text, inText)
          && hasWord(query, inQuery, "by") == hasWord(text, inText, "by")) {
        found = true;
        if (isTight(inQuery, pivot) && isTight(inText, partner[pivot])) {
          reversedInQuery = inQuery;
          reversedInText = inText;
        }
      }
    }
    return found;
  }

  /** A thing after "from" in one text and "to" in the other, or a passive with nothing moved. */
  private void findChangedRoles(Passage query, Passage text) {
    for (long rest = things; rest != 0 && reversedInQuery == 0; rest &= rest - 1) {
      int i = Spans.first(rest);
      int queryMarker = markerBefore(query, i);
      int textMarker = queryMarker < 0 ? -1 : markerBefore(text, partner[i]);
      if (textMarker >= 0
          && !query.word(queryMarker).lemma().equals(text.word(textMarker).lemma())
          && !hasSymmetricNoun(query)
          && !hasSymmetricNoun(text)) {
        reversedInQuery = between(queryMarker, i);
        reversedInText = between(textMarker, partner[i]);
      }
    }
  }

  private static int markerBefore(Passage passage, int thing) {
    int token = thing - 1;
    if (token > 0 && isArticle(passage, token)) {
      token--;
    }
    return token >= 0 && (is(passage, token, "from") || is(passage, token, "to")) ? token : -1;
  }

  private long partners(long inQuery) {
    long inText = 0;
    for (long rest = inQuery; rest != 0; rest &= rest - 1) {
      inText |= 1L << partner[Spans.first(rest)];
    }
    return inText;
  }

  private static boolean isHarmless(Passage passage, long span) {
    for (long rest = inside(span); rest != 0; rest &= rest - 1) {
      if (passage.word(Spans.first(rest)).isSymmetric()) {
        return true;
      }
    }
    return (passage.afterPunctuation() & span & span << 1) != 0 || hasSymmetricNoun(passage);
  }

  /** "The distance from A to B" and "compare A with B" hold both ways. */
  private static boolean hasSymmetricNoun(Passage passage) {
    for (long rest = passage.content(); rest != 0; rest &= rest - 1) {
      if (passage.word(Spans.first(rest)).isSymmetric()) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasWord(Passage passage, long span, String meaning) {
    for (long rest = inside(span); rest != 0; rest &= rest - 1) {
      if (is(passage, Spans.first(rest), meaning)) {
        return true;
      }
    }
    return false;
  }

  /** Content words, and the pronouns that can do or undergo something. */
  private static boolean isThing(Passage passage, int token) {
    return passage.word(token).isContent();
  }

  private static boolean isArticle(Passage passage, int token) {
    return is(passage, token, "the") || is(passage, token, "a") || is(passage, token, "i");
  }

  private static boolean is(Passage passage, int token, String meaning) {
    return passage.word(token).kind() == Kind.STOP && passage.word(token).lemma().equals(meaning);
  }

  private static boolean isTight(long span, int pivot) {
    return pivot - Spans.first(span) <= CLOSE && Spans.last(span) - pivot <= CLOSE;
  }

  private static long between(int from, int to) {
    return Passage.span(from, to - from + 1);
  }

  private static long inside(long span) {
    return span & span << 1 & span >>> 1;
  }
}
