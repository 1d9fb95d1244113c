package io.senserank.similarity.align;

import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import java.util.Arrays;

/**
 * A one-to-one alignment of two passages, built greedily: links are offered, and {@link #settle}
 * takes them in decreasing order of strength while both their spans are free. Reused for each
 * candidate. Ties are broken alike from both sides, so that measures can be symmetric.
 */
public final class Alignment {
  private static final int OFFER_BITS = 16;

  private final int[] taken = new int[StoredText.MOST_TOKENS];
  private long[] order = new long[64];
  private long[] querySpans = new long[64];
  private long[] textSpans = new long[64];
  private Reason[] reasons = new Reason[64];
  private float[] strengths = new float[64];
  private int offers;
  private int settledOffers;
  private int size;
  private long usedInQuery;
  private long usedInText;

  /** Forgets all links. */
  public void clear() {
    offers = 0;
    settledOffers = 0;
    size = 0;
    usedInQuery = 0;
    usedInText = 0;
  }

  /**
   * Offers a link. Among equally strong ones a word's own lemma wins, then the greater {@code
   * support}, from 0 to 3, and then the one whose two ends lie nearest the same place.
   */
  public void offer(long inQuery, long inText, Reason reason, float strength, int support) {
    if (offers == order.length) {
      grow();
    }
    int i = Spans.first(inQuery);
    int j = Spans.first(inText);
    long key = (long) ((1 - strength) * (1 << 20));
    key = key << 1 | (reason == Reason.SAME_LEMMA ? 0 : 1);
    key = key << 2 | (3 - support);
    key = key << 6 | Math.abs(i - j);
    key = key << 7 | (i + j);
    key = key << 8 | (Long.bitCount(inQuery) + Long.bitCount(inText));
    order[offers] = key << OFFER_BITS | offers;
    querySpans[offers] = inQuery;
    textSpans[offers] = inText;
    reasons[offers] = reason;
    strengths[offers++] = strength;
  }

  /**
   * Offers the table's links above {@code threshold}, between the single tokens in the two spans
   * or, with {@code phrases}, those that have a phrase on at least one side.
   */
  public void offerAll(
      LinkTable table,
      Passage query,
      long inQuery,
      Passage text,
      long inText,
      float threshold,
      boolean phrases) {
    long tokens = inText & table.linkedTokens();
    for (long rest = tokens; rest != 0; rest &= rest - 1) {
      offerUnit(table, query, inQuery, text, Spans.first(rest), threshold, phrases);
    }
    for (int unit = text.size(); phrases && unit < text.units(); unit++) {
      if ((text.span(unit) & tokens) != 0) {
        offerUnit(table, query, inQuery, text, unit, threshold, true);
      }
    }
  }

  private void offerUnit(
      LinkTable table,
      Passage query,
      long inQuery,
      Passage text,
      int unit,
      float threshold,
      boolean phrases) {
    for (int link = table.start(unit); link < table.end(unit); link++) {
      int queryUnit = table.queryUnit(link);
      long querySpan = query.span(queryUnit);
      if (table.strength(link) > threshold
          && (querySpan & inQuery) != 0
          && phrases == (unit >= text.size() || queryUnit >= query.size())) {
        int support = phrases ? 0 : sameNeighbours(query, queryUnit, text, unit);
        offer(querySpan, text.span(unit), table.reason(link), table.strength(link), support);
      }
    }
  }

  /** Takes what it can of the links offered since the last call. */
  public void settle() {
    Arrays.sort(order, settledOffers, offers);
    for (; settledOffers < offers; settledOffers++) {
      int offer = (int) order[settledOffers] & (1 << OFFER_BITS) - 1;
      if ((querySpans[offer] & usedInQuery) == 0 && (textSpans[offer] & usedInText) == 0) {
        usedInQuery |= querySpans[offer];
        usedInText |= textSpans[offer];
        taken[size++] = offer;
      }
    }
  }

  /** The number of links taken. */
  public int size() {
    return size;
  }

  /** The query's tokens in a link. */
  public long querySpan(int link) {
    return querySpans[taken[link]];
  }

  /** The text's tokens in a link. */
  public long textSpan(int link) {
    return textSpans[taken[link]];
  }

  /** The reason for a link. */
  public Reason reason(int link) {
    return reasons[taken[link]];
  }

  /** The strength of a link. */
  public float strength(int link) {
    return strengths[taken[link]];
  }

  /** The query's tokens that are in some link. */
  public long usedInQuery() {
    return usedInQuery;
  }

  /** The text's tokens that are in some link. */
  public long usedInText() {
    return usedInText;
  }

  /** Tells a repeated word's occurrences apart by the words beside them. */
  private static int sameNeighbours(Passage query, int i, Passage text, int j) {
    boolean before =
        i > 0 && j > 0 && query.word(i - 1).lemmaHash() == text.word(j - 1).lemmaHash();
    boolean after =
        i + 1 < query.size()
            && j + 1 < text.size()
            && query.word(i + 1).lemmaHash() == text.word(j + 1).lemmaHash();
    return (before ? 1 : 0) + (after ? 1 : 0);
  }

  private void grow() {
    int capacity = 2 * offers;
    order = Arrays.copyOf(order, capacity);
    querySpans = Arrays.copyOf(querySpans, capacity);
    textSpans = Arrays.copyOf(textSpans, capacity);
    reasons = Arrays.copyOf(reasons, capacity);
    strengths = Arrays.copyOf(strengths, capacity);
  }
}
