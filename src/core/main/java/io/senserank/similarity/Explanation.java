package io.senserank.similarity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Why a text got its score against a query. Of posts it shows the aligned titles, the terms that
 * they share, and their parts.
 *
 * @param queryPassage the part of the query that was compared
 * @param passage the part of the text that was compared
 * @param links the aligned words
 * @param conflicts what speaks against the two meaning the same
 * @param unmatchedInQuery the query's content words with neither a link nor a conflict
 * @param unmatchedInText the same for the text
 * @param contributions what each kind of evidence adds; they sum to the score
 * @param features the raw values behind the contributions, where the measure lists them
 * @param queryParts the parts of the query, unless it is a line of plain prose
 * @param parts the same for the text
 */
public record Explanation(
    float score,
    Span queryPassage,
    Span passage,
    List<Link> links,
    List<Conflict> conflicts,
    List<Span> unmatchedInQuery,
    List<Span> unmatchedInText,
    Map<String, Double> contributions,
    Map<String, Double> features,
    List<Part> queryParts,
    List<Part> parts) {

  /**
   * Words, and the offsets of their first character and of the one past their last.
   *
   * @param inBody whether the offsets are in the post's body, and not in its title
   */
  public record Span(String text, int start, int end, boolean inBody) {
    /** Words of a title, or of a text in one field. */
    public Span(String text, int start, int end) {
      this(text, start, end, false);
    }
  }

  /**
   * A part of a post.
   *
   * @param kind such as prose, label, quote, signature, code, trace or boilerplate
   * @param weight how much its words count, where prose has 1
   */
  public record Part(String kind, boolean inBody, int start, int end, float weight) {}

  /** Words that mean the same or nearly so; the score lies in 0..1. */
  public record Link(Span query, Span text, float score, String reason) {}

  /** A difference in meaning. One side is null where only the other has the word, as with "not". */
  public record Conflict(String kind, @Nullable Span query, @Nullable Span text) {}

  /** For a text or query without a word. */
  public static final Explanation EMPTY =
      new Explanation(
          0,
          new Span("", 0, 0),
          new Span("", 0, 0),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          Map.of(),
          Map.of());

  /** For two texts without parts. */
  public Explanation(
      float score,
      Span queryPassage,
      Span passage,
      List<Link> links,
      List<Conflict> conflicts,
      List<Span> unmatchedInQuery,
      List<Span> unmatchedInText,
      Map<String, Double> contributions,
      Map<String, Double> features) {
    this(
        score,
        queryPassage,
        passage,
        links,
        conflicts,
        unmatchedInQuery,
        unmatchedInText,
        contributions,
        features,
        List.of(),
        List.of());
  }

  /** The same evidence with another score, the difference being put down to {@code cause}. */
  public Explanation rescored(float newScore, String cause) {
    if (newScore == score) {
      return this;
    }
    Map<String, Double> all = new LinkedHashMap<>(contributions);
    all.merge(cause, (double) newScore - score, Double::sum);
    return new Explanation(
        newScore,
        queryPassage,
        passage,
        links,
        conflicts,
        unmatchedInQuery,
        unmatchedInText,
        all,
        features,
        queryParts,
        parts);
  }
}
