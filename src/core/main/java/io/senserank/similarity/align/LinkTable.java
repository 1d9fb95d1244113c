package io.senserank.similarity.align;

import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/** Remembers a linker's answers, so that each distinct word of the candidates is compared once. */
public final class LinkTable {
  private static final long UNKNOWN = -1;

  /** Room for one text; a search, which has many, then grows in one step. */
  private static final int FEW_WORDS = 32;

  private static final int MANY_WORDS = 512;

  private final Linker linker;
  private final Linker.Sink sink = this::add;
  private final int mostWords;

  private final Long2LongOpenHashMap rows;
  private final long[] rowOfUnit = new long[Passage.MOST_UNITS];
  private long linkedTokens;
  private int[] queryUnits = new int[FEW_WORDS];
  private Reason[] reasons = new Reason[FEW_WORDS];
  private float[] strengths = new float[FEW_WORDS];
  private int size;

  /** Starts afresh whenever it has seen more than {@code mostWords} words. */
  public LinkTable(Linker linker, int mostWords) {
    this.linker = linker;
    this.mostWords = mostWords;
    rows = new Long2LongOpenHashMap(FEW_WORDS, 0.5f);
    rows.defaultReturnValue(UNKNOWN);
  }

  /** Looks up each unit of a candidate; the other methods then speak of that candidate. */
  public void load(Passage text) {
    if (rows.size() > mostWords) {
      rows.clear();
      size = 0;
    }
    if (rows.size() > FEW_WORDS / 2) {
      rows.ensureCapacity(Math.min(mostWords, MANY_WORDS));
    }
    linkedTokens = 0;
    for (int unit = 0; unit < text.units(); unit++) {
      Word word = text.word(unit);
      long row = rows.get(word.identity());
      if (row == UNKNOWN) {
        row = (long) size << Integer.SIZE;
        linker.link(word, sink);
        row |= size;
        rows.put(word.identity(), row);
      }
      rowOfUnit[unit] = row;
      linkedTokens |= text.span(unit) & (start(unit) - end(unit)) >> 31;
    }
  }

  /** The candidate's tokens that have a link, or are in a phrase that has. */
  long linkedTokens() {
    return linkedTokens;
  }

  /** The first link of a unit of the candidate. */
  public int start(int textUnit) {
    return (int) (rowOfUnit[textUnit] >>> Integer.SIZE);
  }

  /** Just past its last link. */
  public int end(int textUnit) {
    return (int) rowOfUnit[textUnit];
  }

  public int queryUnit(int link) {
    return queryUnits[link];
  }

  Reason reason(int link) {
    return reasons[link];
  }

  public float strength(int link) {
    return strengths[link];
  }

  private void add(int queryUnit, Reason reason, float strength) {
    if (size == strengths.length) {
      queryUnits = Arrays.copyOf(queryUnits, 2 * size);
      reasons = Arrays.copyOf(reasons, 2 * size);
      strengths = Arrays.copyOf(strengths, 2 * size);
    }
    queryUnits[size] = queryUnit;
    reasons[size] = reason;
    strengths[size++] = strength;
  }
}
