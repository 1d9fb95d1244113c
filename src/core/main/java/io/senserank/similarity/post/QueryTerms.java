package io.senserank.similarity.post;

import static io.senserank.similarity.post.TermVector.square;

import io.senserank.similarity.measure.TermCounts;
import io.senserank.text.language.Spelling;
import io.senserank.text.token.Identifiers;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The terms of a query, weighted by how rare they are in a collection. A document's other terms
 * keep their priors, so only the query's terms need statistics, as in BM25. Immutable.
 */
final class QueryTerms {
  /** With this many documents, the collection and the priors have an equal say. */
  private static final float HALF_TRUSTED = 30;

  /** These two make a term of ordinary rarity weigh about as much as its prior. */
  private static final double RAREST = 1.6;

  private static final double IDF_POWER = 0.7;

  /** Of a long query only the heaviest terms are looked up. */
  private static final int MOST_LOOKED_UP = 64;

  private static final int ABSENT = -1;

  private final TermVector vector;
  private final float trust;
  private final Int2IntOpenHashMap places;

  /** A bit for the low bits of each key, which rules out most terms of a document. */
  private final long[] filter = new long[64];

  private final @Nullable String[] indexed;
  private final float[] rarities;
  private final float squaredLength;

  QueryTerms(PostReading reading, TermVector vector, Vocabulary ofText, TermCounts counts) {
    this.vector = vector;
    trust = counts.documents() / (counts.documents() + HALF_TRUSTED);
    places = new Int2IntOpenHashMap(vector.size());
    places.defaultReturnValue(ABSENT);
    for (int term = 0; term < vector.size(); term++) {
      places.put(vector.key(term), term);
      filter[vector.key(term) >>> 6 & 63] |= 1L << vector.key(term);
    }
    indexed = new String[vector.size()];
    if (counts != TermCounts.NONE) {
      findIndexedTerms(reading, ofText);
    }
    rarities = new float[vector.size()];
    float squares = 0;

    for (int term = 0; term < vector.size(); term++) {
      String text = indexed[term];
      rarities[term] = text == null || trust == 0 ? vector.prior(term) : rarity(text, counts);
      squares += square(weight(term));
    }
    squaredLength = squares;
  }

  private void findIndexedTerms(PostReading reading, Vocabulary ofText) {
    PostTokens tokens = reading.tokens();
    for (int token = 0; token < tokens.size(); token++) {
      Word word = tokens.word(token);
      if (word == null || reading.termWeight(token) == 0) {
        continue;
      }
      int place = places.get(Word.key(word.termHash()));
      if (indexed[place] == null) {
        indexed[place] = ofText.term(tokens.token(token).text());
        for (String part : Identifiers.parts(tokens.token(token).text())) {
          String term = ofText.term(part);
          int ofPart = places.get(Word.key(Spelling.hash(term)));
          if (ofPart != ABSENT) {
            indexed[ofPart] = term;
          }
        }
      }
    }
    if (indexed.length > MOST_LOOKED_UP) {
      int[] order = IntStream.range(0, indexed.length).toArray();
      IntArrays.stableSort(order, (a, b) -> Float.compare(priorWeight(b), priorWeight(a)));
      Arrays.stream(order).skip(MOST_LOOKED_UP).forEach(term -> indexed[term] = null);
    }
  }

  private static float rarity(String term, TermCounts counts) {
    double all = counts.documents() + 0.5;
    double having = Math.max(1, Math.min(counts.documents(), counts.containing(term))) + 0.5;
    return (float)
        (RAREST * Math.pow(Math.log(1 + all / having) / Math.log(1 + all / 1.5), IDF_POWER));
  }

  private float priorWeight(int term) {
    return vector.frequency(term) * vector.prior(term);
  }

  private float blend(int term, float prior) {
    return trust * rarities[term] + (1 - trust) * prior;
  }

  private float weight(int term) {
    return vector.frequency(term) * blend(term, vector.prior(term));
  }

  /** How far the collection's statistics count, from 0 toward 1. */
  float trust() {
    return trust;
  }

  /** The weight of the term with this key; 0 if the query lacks it. */
  float weightOf(int key) {
    int term = places.get(key);
    return term == ABSENT ? 0 : weight(term);
  }

  /** The terms that were looked up, the heaviest first. */
  List<PostQuery.Term> heaviestFirst() {
    int[] order = IntStream.range(0, indexed.length).toArray();
    IntArrays.stableSort(order, (a, b) -> Float.compare(weight(b), weight(a)));
    List<PostQuery.Term> terms = new ArrayList<>();
    for (int term : order) {
      if (indexed[term] != null) {
        terms.add(new PostQuery.Term(indexed[term], vector.frequency(term)));
      }
    }
    return terms;
  }

  /** Sets the features that the terms give. */
  void describe(TermVector text, float[] features) {
    float product = 0;
    float priorProduct = 0;
    float textSquares = text.squaredLength();

    for (int i = 0; i < text.size(); i++) {
      int key = text.key(i);
      int term = (filter[key >>> 6 & 63] >>> key & 1) == 0 ? ABSENT : places.get(key);
      if (term != ABSENT) {
        float byPrior = text.frequency(i) * text.prior(i);
        float weight = text.frequency(i) * blend(term, text.prior(i));
        product += weight(term) * weight;
        priorProduct += priorWeight(term) * byPrior;
        textSquares += square(weight) - square(byPrior);
      }
    }
    float cosine = rootOfCosine(product, squaredLength * textSquares);
    PostFeature.TERMS.set(features, cosine);
    PostFeature.RARE_TERMS.set(
        features,
        trust == 0
            ? 0
            : cosine - rootOfCosine(priorProduct, vector.squaredLength() * text.squaredLength()));
  }

  /** The share of the query's title, by weight, that the other title has. */
  float shareInTitle(TermVector text) {
    float all = 0;
    for (int term = 0; term < vector.size(); term++) {
      all += vector.inTitle(term) ? square(weight(term)) : 0;
    }
    float shared = 0;
    for (int i = 0; i < text.size(); i++) {
      int term = text.inTitle(i) ? places.get(text.key(i)) : ABSENT;
      shared += term != ABSENT && vector.inTitle(term) ? square(weight(term)) : 0;
    }
    return shared == 0 ? 0 : shared / all;
  }

  /** The root spreads the small cosines of long posts over the range of the vectors' cosines. */
  private static float rootOfCosine(float product, float squaredLengths) {
    return product == 0 ? 0 : (float) Math.sqrt(Math.min(1, product / Math.sqrt(squaredLengths)));
  }
}
