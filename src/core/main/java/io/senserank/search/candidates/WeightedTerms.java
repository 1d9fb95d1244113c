package io.senserank.search.candidates;

import io.senserank.lucene.PortableWeight;
import io.senserank.lucene.SegmentScorer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Many boosted terms of one field, scored much as BM25 would. A widened query has dozens of terms,
 * and a {@code BooleanQuery} spends more on setting them up and merging them than on scoring.
 */
final class WeightedTerms extends Query {
  /** A term that is not {@code finding} only adds to the score of what the others find. */
  record Clause(FieldTerms.Found found, float weight, boolean finding) {
    BytesRef term() {
      return found.term();
    }
  }

  private final String field;
  private final List<Clause> clauses;
  private final @Nullable Prefix prefix;
  private final float meanLength;

  /** It serves only the searcher in which the clauses' terms were found. */
  WeightedTerms(FieldTerms terms, List<Clause> clauses, @Nullable Prefix prefix) {
    this.prefix = prefix;
    this.clauses = clauses;
    field = terms.field();
    meanLength = terms.meanLength();
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
    return new TermsWeight(boost).asWeight(this);
  }

  private final class TermsWeight implements PortableWeight {
    private final float[] lengthFactors = WindowScorer.lengthFactors(meanLength);
    private final float boost;

    TermsWeight(float boost) {
      this.boost = boost;
    }

    @Override
    public SegmentScorer scorer(LeafReaderContext segment) throws IOException {
      TermsEnum dictionary = Terms.getTerms(segment.reader(), field).iterator();
      CommonTerms commonTerms = new CommonTerms(segment.reader());
      List<WindowScorer.Postings> postings = new ArrayList<>();
      List<WindowScorer.Bits> common = new ArrayList<>();
      for (Clause clause : clauses) {
        TermState state = clause.found().states()[segment.ord];
        if (state == null) {
          continue;
        }
        boolean finding = clause.finding();
        dictionary.seekExact(clause.term(), state);
        FixedBitSet bits = finding ? null : commonTerms.docs(field, dictionary);
        if (bits == null) {
          PostingsEnum docs =
              dictionary.postings(null, finding ? PostingsEnum.FREQS : PostingsEnum.NONE);
          postings.add(new WindowScorer.Postings(docs, boost * clause.weight(), finding));
        } else {
          common.add(new WindowScorer.Bits(bits, boost * clause.weight()));
        }
      }
      WindowScorer.Bits completions =
          prefix == null
              ? null
              : new WindowScorer.Bits(
                  prefix.docs(dictionary, segment.reader().maxDoc()), boost * prefix.weight());
      return new WindowScorer(
          postings, common, completions, segment.reader().getNormValues(field), lengthFactors);
    }

    @Override
    public Explanation explain(LeafReaderContext segment, int doc) throws IOException {
      SegmentScorer scorer = scorer(segment);
      return scorer.iterator().advance(doc) == doc
          ? Explanation.match(scorer.score(), WeightedTerms.this.toString())
          : Explanation.noMatch("no matching term");
    }
  }

  @Override
  public void visit(QueryVisitor visitor) {
    if (visitor.acceptField(field)) {
      visitor.consumeTerms(
          this,
          clauses.stream().map(clause -> new Term(field, clause.term())).toArray(Term[]::new));
    }
  }

  @Override
  public String toString(String defaultField) {
    return field
        + ":"
        + clauses.stream().map(c -> c.term().utf8ToString() + "^" + c.weight()).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
