package io.senserank.search.index;

import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.measure.Comparison;

/** What a request may ask. Past a limit it is refused. */
public final class Limits {

  /** The most characters of a title or a body, in a document or a query. */
  public static final int TEXT_CHARACTERS = 1_000_000;

  /** The most candidates of a search. */
  public static final int DEPTH = 10_000;

  /** The most {@link #work} of a search; a unit takes about a nanosecond. */
  public static final long WORK = 20_000_000_000L;

  /** No more of a post is read than about this many bytes. */
  private static final long MOST_READ_BYTES = 60_000;

  private static final long WORK_PER_BYTE_READ = 150;

  /** The rest is only searched for a passage that matches. */
  private static final long WORK_PER_BYTE_SKIMMED = 15;

  /** Half a word cannot choose among passages, so a partial query aligns them all. */
  private static final long PARTIAL_COST = 8;

  private Limits() {}

  /** Returns the query if it is within the limit. */
  public static String checkQuery(String query) {
    return checkLength("the query", query, TEXT_CHARACTERS);
  }

  /** Returns the text, which messages call {@code name}, if it is within the limit. */
  public static String checkText(String name, String text) {
    return checkLength(name, text, TEXT_CHARACTERS);
  }

  /** Returns a field's value if it is within the limit. */
  public static String checkField(String field, String text) {
    return text.length() <= TEXT_CHARACTERS ? text : checkText("the field '" + field + "'", text);
  }

  /** Returns the depth if it is within the limits. */
  public static int checkDepth(int depth) {
    if (depth < 1 || depth > DEPTH) {
      throw new IllegalArgumentException("depth=" + depth + " is not between 1 and " + DEPTH);
    }
    return depth;
  }

  /** What it costs to score a text against a query, by their stored sizes in bytes. */
  static long work(Comparison comparison, long query, long text) {
    return (comparison.partial() ? PARTIAL_COST : 1) * finishedWork(comparison, query, text);
  }

  private static long finishedWork(Comparison comparison, long query, long text) {
    if (comparison.readsPosts()) {
      return (comparison.measure() instanceof DeepMeasure ? encoding(text) : 0)
          + text * WORK_PER_BYTE_SKIMMED
          + Math.min(text, MOST_READ_BYTES) * Math.min(Math.max(query, text), WORK_PER_BYTE_READ);
    }
    // A slow measure compares 100 times slower, and parses first.
    return text * (comparison.measure().shortlist().isPresent() ? 100 * query + 100_000 : query);
  }

  /** The encoder's time grows with a text's length, as far as it reads. */
  private static long encoding(long text) {
    return 1_000_000 + 25_000 * Math.min(text, 1000);
  }

  public static void checkWork(long work) {
    if (work > WORK) {
      throw new IllegalArgumentException(
          "the query's length times its candidates' passes the work budget of "
              + WORK
              + ": shorten the query or lower depth");
    }
  }

  private static String checkLength(String name, String text, int limit) {
    if (text.length() > limit) {
      throw new IllegalArgumentException(
          name + " has " + text.length() + " characters, and the limit is " + limit);
    }
    return text;
  }
}
