package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.align.Alignment;
import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.align.LinkTable;
import io.senserank.similarity.align.Reason;
import io.senserank.similarity.align.Spans;
import io.senserank.similarity.align.SynsetLinker;
import io.senserank.text.word.Passage;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The two runs of Hassan et al. (FCICU at SemEval-2017 Task 1). A text is the set of its lemmas,
 * without stop words; its score is the mean of a sense score and soft cardinality (equation 2).
 */
final class FcicuScorer implements Measure.Scorer {
  static final Measure KERNEL = (query, mostWords) -> new FcicuScorer(query, mostWords, true);
  static final Measure ALIGNMENT = (query, mostWords) -> new FcicuScorer(query, mostWords, false);

  private final Passage query;
  private final boolean kernel;
  private final long queryTokens;
  private final LinkTable table;
  private final SoftCardinality surface;
  private final Alignment alignment = new Alignment();
  private float senseScore;

  private FcicuScorer(Passage query, int mostWords, boolean kernel) {
    this.query = query;
    this.kernel = kernel;
    queryTokens = distinctLemmas(query);
    table = new LinkTable(new SynsetLinker(query, queryTokens), mostWords);
    surface = new SoftCardinality(query, queryTokens);
  }

  @Override
  public float score(Passage text) {
    long textTokens = distinctLemmas(text);
    align(text, textTokens);
    senseScore = Math.min(1, senseScore(textTokens));
    return query.readsLike(text) ? 1 : (senseScore + surface.similarity(text, textTokens)) / 2;
  }

  @Override
  public Explanation explain(Passage text) {
    float score = score(text);
    Map<String, Double> contributions = new LinkedHashMap<>();
    contributions.put(kernel ? "string kernel" : "alignment", senseScore / 2.0);
    contributions.put("soft cardinality", score - senseScore / 2.0);
    return new ExplanationBuilder(query, text).add(alignment).build(score, contributions, Map.of());
  }

  /** A word takes its own lemma before any equal, and phrases are tried only on what is left. */
  private void align(Passage text, long textTokens) {
    table.load(text);
    alignment.clear();
    alignment.offerAll(table, query, queryTokens, text, textTokens, SynsetLinker.THRESHOLD, false);
    alignment.settle();
    if (query.units() > query.size() || text.units() > text.size()) {
      alignment.offerAll(table, query, queryTokens, text, textTokens, SynsetLinker.THRESHOLD, true);
      alignment.settle();
    }
  }

  private float senseScore(long textTokens) {
    // An aligned phrase is one token.
    int querySize = alignment.size() + Long.bitCount(queryTokens & ~alignment.usedInQuery());
    int textSize = alignment.size() + Long.bitCount(textTokens & ~alignment.usedInText());
    int shared = 0;
    float sum = 0;
    float squares = 0;
    for (int link = 0; link < alignment.size(); link++) {
      if (alignment.reason(link) == Reason.SAME_LEMMA) {
        shared++;
      } else {
        sum += alignment.strength(link);
        squares += alignment.strength(link) * alignment.strength(link);
      }
    }
    if (!kernel) {
      return 2 * (shared + sum) / (querySize + textSize); // equation 6
    }
    // Equations 3 and 4: a shared token is one dimension, (1, 1); a link is two, (1, s) and (s, 1).
    return (shared + 2 * sum) / (float) Math.sqrt((querySize + squares) * (textSize + squares));
  }

  private static long distinctLemmas(Passage passage) {
    long distinct = 0;
    for (long rest = Spans.telling(passage); rest != 0; rest &= rest - 1) {
      long lemma = passage.word(Spans.first(rest)).lemmaHash();
      long earlier = distinct;
      while (earlier != 0 && passage.word(Spans.first(earlier)).lemmaHash() != lemma) {
        earlier &= earlier - 1;
      }
      distinct |= earlier == 0 ? Long.lowestOneBit(rest) : 0;
    }
    return distinct;
  }
}
