package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;

/**
 * Scores against a query that is still being typed. A word of the candidate that completes the
 * query's last word is read as that word, and the candidate's unmatched tail is mostly excused. If
 * the last word is a word as it stands, the query may be finished, and the higher of the two scores
 * counts.
 */
final class PartialScorer implements Measure.Scorer {
  /** What an untyped tail can cost, so that of two with one opening the shorter comes first. */
  private static final float TAIL_SHARE = 0.1f;

  /** Half a question says little, so the part of the score that needs its very words is large. */
  private static final float LITERAL_SHARE = 0.5f;

  private static final float PREFIX_WEIGHT = 0.7f;

  /** Nearly any two letters are an abbreviation that the lexicon knows. */
  private static final int SHORTEST_WORD = 3;

  private final Passage query;
  private final Measure.Scorer scorer;
  private final Passage asTyped;
  private final boolean mayBeFinished;

  PartialScorer(Passage query, Measure.Scorer scorer, Vocabulary ofText) {
    this.query = query;
    this.scorer = scorer;
    asTyped = new Passage(ofText);
    mayBeFinished = query.size() > 0 && isWholeWord(query.word(query.size() - 1));
  }

  private static boolean isWholeWord(Word word) {
    return word.isContent() && word.form().length() >= SHORTEST_WORD && word.senses().size() > 0;
  }

  @Override
  public float score(Passage text) {
    return Math.max(unfinished(text), mayBeFinished ? scorer.score(text) : 0);
  }

  private float unfinished(Passage text) {
    int completion = completion(text);
    int typed = typedLength(text, completion);
    return scorer.score(opening(text, typed, completion))
        * (1 - TAIL_SHARE * (text.size() - typed) / text.size())
        * (1 - LITERAL_SHARE * (1 - typedShare(text, completion)));
  }

  @Override
  public Explanation explain(Passage text) {
    float score = unfinished(text);
    if (mayBeFinished && scorer.score(text) > score) {
      return scorer.explain(text);
    }
    int completion = completion(text);
    return scorer
        .explain(opening(text, typedLength(text, completion), completion))
        .rescored(score, "not typed yet");
  }

  /** The share of the query, by weight, that the candidate has word for word. */
  private float typedShare(Passage text, int completion) {
    float all = PREFIX_WEIGHT;
    float found = completion < 0 ? 0 : PREFIX_WEIGHT;
    for (int token = 0; token < query.size() - 1; token++) {
      Word word = query.word(token);
      all += word.weight();
      found += occurrences(text, word) > 0 ? word.weight() : 0;
    }
    return found / all;
  }

  private Passage opening(Passage text, int tokens, int completion) {
    asTyped.copyOpening(text, tokens);
    if (completion >= 0) {
      asTyped.replace(completion, query.word(query.size() - 1));
    }
    return asTyped;
  }

  /** The token that begins like the query's last and lies nearest its place, or -1. */
  private int completion(Passage text) {
    int last = query.size() - 1;
    String prefix = query.word(last).form();
    int best = -1;
    for (int token = 0; token < text.size(); token++) {
      if (text.word(token).form().startsWith(prefix)
          && (best < 0 || misfit(text, token) < misfit(text, best))) {
        best = token;
      }
    }
    return best >= 0 && isTyped(text.word(best)) && occurrences(text, text.word(best)) == 1
        ? -1
        : best;
  }

  private int misfit(Passage text, int token) {
    int last = query.size() - 1;
    boolean follows =
        token > 0 && last > 0 && text.word(token - 1).termHash() == query.word(last - 1).termHash();
    return Math.abs(token - last) + (follows ? 0 : 100) + (isTyped(text.word(token)) ? 200 : 0);
  }

  /** Up to the last content word that the query has, and at least two thirds of its length. */
  private int typedLength(Passage text, int completion) {
    int length = text.size();
    while (length > Math.max((2 * query.size() + 2) / 3, completion + 1)
        && !(text.word(length - 1).isContent() && isTyped(text.word(length - 1)))) {
      length--;
    }
    return length;
  }

  /** Whether the word is among the query's finished ones. */
  private boolean isTyped(Word word) {
    for (int token = 0; token < query.size() - 1; token++) {
      if (query.word(token).termHash() == word.termHash()) {
        return true;
      }
    }
    return false;
  }

  private static int occurrences(Passage text, Word word) {
    int count = 0;
    for (int token = 0; token < text.size(); token++) {
      count += text.word(token).termHash() == word.termHash() ? 1 : 0;
    }
    return count;
  }
}
