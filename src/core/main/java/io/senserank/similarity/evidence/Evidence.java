package io.senserank.similarity.evidence;

import io.senserank.similarity.align.Alignment;
import io.senserank.similarity.align.EvidenceLinker;
import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.align.LinkTable;
import io.senserank.similarity.align.Linker;
import io.senserank.similarity.align.Runs;
import io.senserank.similarity.align.Spans;
import io.senserank.similarity.align.VectorSum;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.util.function.BiFunction;

/** Aligns candidates with one query passage and measures every {@link Feature}. Not thread-safe. */
public final class Evidence {
  /** A link this strong joins two spellings of one word, and is taken before any other. */
  private static final float IDENTICAL = 0.975f;

  /** Weaker likenesses still count toward the nearest-word features, but align nothing. */
  private static final float WEAKEST_LINK = 0.3f;

  /** Keeps the cosine defined for a passage whose vectors add up to nothing. */
  private static final float LEAST_SLACK = 1f / (Word.VECTOR_UNIT * Word.VECTOR_UNIT);

  private final Passage query;
  private final LinkTable table;
  private final Alignment alignment = new Alignment();
  private final Runs runs = new Runs();
  private final Coverage ofQuery = new Coverage();
  private final Coverage ofText = new Coverage();
  private final NegationAndQuestion queryStance = new NegationAndQuestion();
  private final NegationAndQuestion textStance = new NegationAndQuestion();
  private final WordOrder order = new WordOrder();
  private final float[] features = new float[Feature.COUNT];
  private final VectorSum querySum;
  private final VectorSum textSum;
  private final Residue queryResidue;
  private final Residue textResidue;
  private final Codes codes;

  /** Remembers what it works out for up to about {@code mostWords} words of the candidates. */
  public Evidence(Passage query, int mostWords) {
    this(query, mostWords, EvidenceLinker::new);
  }

  public Evidence(Passage query, int mostWords, BiFunction<Passage, Vectors, Linker> linker) {
    this.query = query;
    int dimensions = query.word(0).vector().length;
    Vectors vectors = new Vectors(dimensions);
    table = new LinkTable(linker.apply(query, vectors), mostWords);
    querySum = new VectorSum(vectors, dimensions);
    textSum = new VectorSum(vectors, dimensions);
    queryResidue = new Residue(vectors, dimensions);
    textResidue = new Residue(vectors, dimensions);
    codes = new Codes(query);
    querySum.read(query, query.all());
    queryStance.read(query);
  }

  /** The features of the query and this text, in an array that the next call overwrites. */
  public float[] features(Passage text) {
    featuresButResidue(text);
    queryResidue.read(query, ofQuery);
    textResidue.read(text, ofText);
    Residue.describe(queryResidue, textResidue, features);
    codes.describe(onlyInQuery(), text, onlyInText(text), features);
    return features;
  }

  /** The same without {@link Feature#OF_RESIDUE}. */
  public float[] featuresButResidue(Passage text) {
    align(text);
    describeCoverage(text);
    int opposites = describeLinks(text);
    describeVectors(text);
    textStance.read(text);
    NegationAndQuestion.describe(queryStance, textStance, opposites, features);
    order.describe(query, text, alignment, features);
    return features;
  }

  /** After {@link #features}: the span of the query's tokens that the text does not have. */
  public long onlyInQuery() {
    return query.all() & ~ofQuery.identicalTokens();
  }

  /** After {@link #features} of this text: the span of its tokens that the query does not have. */
  public long onlyInText(Passage text) {
    return text.all() & ~ofText.identicalTokens();
  }

  /** The links and conflicts behind the last {@link #features}, which were this text's. */
  public ExplanationBuilder explain(Passage text) {
    ExplanationBuilder explanation = new ExplanationBuilder(query, text).add(alignment);
    NegationAndQuestion.explain(queryStance, textStance, explanation);
    order.explain(explanation);
    codes.explain(explanation);
    return explanation;
  }

  private void align(Passage text) {
    table.load(text);
    alignment.clear();
    alignment.offerAll(table, query, query.all(), text, text.all(), IDENTICAL, false);
    alignment.settle();
    long freeInQuery = query.all() & ~alignment.usedInQuery();
    long freeInText = text.all() & ~alignment.usedInText();
    runs.offer(query, text, alignment);
    alignment.offerAll(table, query, freeInQuery, text, freeInText, WEAKEST_LINK, false);
    if (query.units() > query.size() || text.units() > text.size()) {
      alignment.offerAll(table, query, freeInQuery, text, freeInText, WEAKEST_LINK, true);
    }
    alignment.settle();
  }

  private void describeCoverage(Passage text) {
    ofQuery.clear(query);
    ofText.clear(text);
    for (int token = 0; token < text.size(); token++) {
      for (int link = table.start(token); link < table.end(token); link++) {
        if (table.queryUnit(link) < query.size()) {
          ofQuery.resembles(table.queryUnit(link), table.strength(link));
          ofText.resembles(token, table.strength(link));
        }
      }
    }
    for (int link = 0; link < alignment.size(); link++) {
      if (!alignment.reason(link).isConflict()) {
        ofQuery.align(alignment.querySpan(link), alignment.reason(link), alignment.strength(link));
        ofText.align(alignment.textSpan(link), alignment.reason(link), alignment.strength(link));
      }
    }
    ofQuery.total(query);
    ofText.total(text);
    Coverage.describe(ofQuery, ofText, features);
  }

  /** Returns the number of opposites. */
  private int describeLinks(Passage text) {
    float bySense = 0;
    float byDerivation = 0;
    float byNeighbours = 0;
    float byVector = 0;
    float otherNames = 0;
    float sum = 0;
    float squares = 0;
    int opposites = 0;
    int otherNumbers = 0;
    for (int link = 0; link < alignment.size(); link++) {
      Word inQuery = query.word(Spans.first(alignment.querySpan(link)));
      Word inText = text.word(Spans.first(alignment.textSpan(link)));
      float strength = alignment.strength(link);
      float weight = inQuery.weight() + inText.weight();
      switch (alignment.reason(link)) {
        case SHARED_SENSE, PARAPHRASE, BROADER -> bySense += weight * strength;
        case DERIVATION, NATIONALITY, IDENTIFIER_PART -> byDerivation += weight * strength;
        case NEIGHBOURS -> byNeighbours += weight * strength;
        case VECTOR -> byVector += weight * strength;
        case OPPOSITE -> opposites++;
        case OTHER_NUMBER -> otherNumbers++;
        case OTHER_NAME -> otherNames += weight * strength;
        default -> {}
      }
      if (inQuery.isContent() && inText.isContent() && !alignment.reason(link).isConflict()) {
        sum += strength;
        squares += strength * strength;
      }
    }
    float weights = ofQuery.weight() + ofText.weight();
    Feature.KERNEL.set(
        features,
        2 * sum / (float) Math.sqrt((ofQuery.words() + squares) * (ofText.words() + squares)));
    Feature.BY_SENSE.set(features, bySense / weights);
    Feature.BY_DERIVATION.set(features, byDerivation / weights);
    Feature.BY_NEIGHBOURS.set(features, byNeighbours / weights);
    Feature.BY_VECTOR.set(features, byVector / weights);
    Feature.OPPOSITES.set(features, opposites > 0);
    Feature.OTHER_NUMBERS.set(features, otherNumbers > 0);
    Feature.OTHER_NAMES.set(features, Feature.damp(otherNames));
    return opposites;
  }

  private void describeVectors(Passage text) {
    textSum.read(text, text.all());
    Feature.SUM_COSINE.set(features, querySum.cosine(textSum, LEAST_SLACK));
    Feature.SUM_LESS.setDamped(features, querySum.weight() / 2, textSum.weight() / 2);
  }
}
