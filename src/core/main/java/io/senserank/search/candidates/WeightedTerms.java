package io.senserank.search.candidates;

import io.senserank.lucene.PortableWeight;
import io.senserank.lucene.SegmentScorer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
  record Clause(BytesRef term, float boost, boolean finding) {}

  private final String field;
  private final List<Clause> clauses;
  private final @Nullable Prefix prefix;

  WeightedTerms(String field, List<Clause> clauses, @Nullable Prefix prefix) {
    this.prefix = prefix;
    this.field = field;
    this.clauses = clauses;
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost)
      throws IOException {
    return new TermsWeight(searcher.getIndexReader().leaves(), boost).asWeight(this);
  }

  private final class TermsWeight implements PortableWeight {
    private final @Nullable TermState[][] states;
    private final float[] weights = new float[clauses.size()];
    private final float[] lengthFactors;
    private final float boost;

    TermsWeight(List<LeafReaderContext> segments, float boost) throws IOException {
      this.boost = boost;
      states = new TermState[segments.size()][clauses.size()];
      int[] frequencies = new int[clauses.size()];
      long documents = 0;
      long tokens = 0;
      for (LeafReaderContext segment : segments) {
        Terms terms = Terms.getTerms(segment.reader(), field);
        documents += terms.getDocCount();
        tokens += terms.getSumTotalTermFreq();
        TermsEnum dictionary = terms.iterator();
        for (int i = 0; i < frequencies.length; i++) {
          if (dictionary.seekExact(clauses.get(i).term())) {
            frequencies[i] += dictionary.docFreq();
            states[segment.ord][i] = dictionary.termState();
          }
        }
      }
      for (int i = 0; i < weights.length; i++) {
        double idf = Math.log(1 + (documents - frequencies[i] + 0.5) / (frequencies[i] + 0.5));
        weights[i] = (float) (boost * clauses.get(i).boost() * idf);
      }
      lengthFactors =
          WindowScorer.lengthFactors(Math.max(1, (float) tokens / Math.max(1, documents)));
    }

    @Override
    public SegmentScorer scorer(LeafReaderContext segment) throws IOException {
      TermsEnum dictionary = Terms.getTerms(segment.reader(), field).iterator();
      CommonTerms commonTerms = new CommonTerms(segment.reader());
      List<WindowScorer.Postings> postings = new ArrayList<>();
      List<WindowScorer.Bits> common = new ArrayList<>();
      for (int i = 0; i < weights.length; i++) {
        TermState state = states[segment.ord][i];
        if (state == null) {
          continue;
        }
        boolean finding = clauses.get(i).finding();
        dictionary.seekExact(clauses.get(i).term(), state);
        FixedBitSet bits = finding ? null : commonTerms.docs(field, dictionary);
        if (bits == null) {
          PostingsEnum docs =
              dictionary.postings(null, finding ? PostingsEnum.FREQS : PostingsEnum.NONE);
          postings.add(new WindowScorer.Postings(docs, weights[i], finding));
        } else {
          common.add(new WindowScorer.Bits(bits, weights[i]));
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
        + clauses.stream().map(c -> c.term().utf8ToString() + "^" + c.boost()).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WeightedTerms query
        && field.equals(query.field)
        && clauses.equals(query.clauses)
        && Objects.equals(prefix, query.prefix);
  }

  @Override
  public int hashCode() {
    return 31 * field.hashCode() + clauses.size();
  }
}
