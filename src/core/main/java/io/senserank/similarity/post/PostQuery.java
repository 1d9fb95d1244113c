package io.senserank.similarity.post;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.align.SortedInts;
import io.senserank.similarity.evidence.LiteralConflict;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.similarity.measure.TermCounts;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Passage;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A query, ready to be compared with posts. Not thread-safe. */
public final class PostQuery {
  /** An indexed term, and the root of its weighted frequency in the query. */
  public record Term(String text, float frequency) {}

  /** Beyond this, the aligner's log-odds say no more about whole posts. */
  private static final float SUREST_LEAD = 6;

  /** Two leads can be look-alikes if at most this share of their content words is unmatched. */
  private static final float MOST_UNMATCHED = 0.15f;

  /** With a lower {@link PostFeature#TERMS} they are not, and the test is saved. */
  private static final float LEAST_LOOK_ALIKE = 0.5f;

  /** Terms cannot be compared across languages; a translated pair has about this share of them. */
  private static final float TERMS_PER_VECTORS = 0.8f;

  private static final int REMEMBERED_WORDS = 32_768;

  final Comparison comparison;
  final PostModel model;
  final Use use;
  final PostReading reading;
  final PostProfile profile;
  final QueryTerms terms;
  final LongSet ignored;
  final Passage lead;

  private final TermCounts counts;
  private final long literals;
  private final Passage textLead;
  private @Nullable PairScorer passageScorer;
  private final Map<Use, Measure.Scorer> aligners = new EnumMap<>(Use.class);

  /** Reads a query, and the statistics of its terms. */
  public PostQuery(Comparison comparison, StoredPost query, TermCounts counts) {
    this(comparison, new PostTokens(query, comparison.ofQuery()), LongSets.EMPTY_SET, counts);
  }

  private PostQuery(Comparison comparison, PostTokens tokens, LongSet ignored, TermCounts counts) {
    this.comparison = comparison;
    this.counts = counts;
    this.ignored = ignored;
    model = PostModel.of(comparison.ofText().lexicon());
    use = comparison.name().equals(Measures.DUPLICATE) ? Use.DUPLICATE : Use.SENSE;
    reading = new PostReading(tokens, ignored);
    profile = new PostProfile(reading, comparison.ofQuery());
    terms = new QueryTerms(reading, profile.terms, comparison.ofText(), counts);
    lead = new Passage(comparison.ofQuery());
    if (!isEmpty()) {
      lead.read(profile.lead.bytes, profile.lead.offset);
    }
    literals = LiteralConflict.literals(lead);
    textLead = new Passage(comparison.ofText());
  }

  /** The same query as if it also lacked these passages. */
  PostQuery without(LongSet passages) {
    LongSet all = new LongOpenHashSet(ignored);
    all.addAll(passages);
    return new PostQuery(comparison, reading.tokens(), all, counts);
  }

  /** The same query by another measure. */
  public PostQuery withMeasure(String name) {
    return new PostQuery(comparison.withMeasure(name), reading.tokens(), ignored, counts);
  }

  /** Whether it has no word. */
  public boolean isEmpty() {
    return profile.lead.length == 0;
  }

  /** Whether there is no more to it than its {@link #lead}. */
  public boolean isQuestion() {
    return profile.shape == PostShape.QUESTION;
  }

  /** Its title or its opening. */
  public Passage lead() {
    return lead;
  }

  /** Its terms, those that say most first. */
  public List<Term> terms() {
    return terms.heaviestFirst();
  }

  /** Whether the lead's last word may be half typed. The opening of a long text is finished. */
  public boolean isPartial() {
    return comparison.partial() && profile.shape != PostShape.UNTITLED;
  }

  /** Whether it is in another language than the posts. */
  public boolean crossesLanguages() {
    return comparison.ofQuery() != comparison.ofText();
  }

  /** The evidence that needs no alignment. */
  float[] cosines(PostProfile text) {
    float[] features = new float[PostFeature.COUNT];
    PostFeature.BIAS.set(features, 1);
    float vectors = Math.max(0, profile.vector.cosine(text.vector));
    PostFeature.VECTORS.set(features, vectors);
    if (crossesLanguages()) {
      PostFeature.TERMS.set(features, TERMS_PER_VECTORS * vectors);
    } else {
      terms.describe(text.terms, features);
    }
    return features;
  }

  /** Aligns the leads, and adds what that shows to the {@link #cosines}. */
  PostEvidence align(PostProfile text, float[] features) {
    Pairing pairing = Pairing.of(profile.shape, text.shape);
    Passage other = leadOf(text);
    PostFeature.OTHER_TAGS.set(features, haveOtherTags(text) ? 1 : 0);
    if (pairing == Pairing.QUESTIONS) {
      return alignQuestions(other, features);
    }
    boolean literal = conflict(other) != null;
    float logit = leadLogit(use, other);
    (use == Use.SENSE ? PostFeature.LEAD_SENSE : PostFeature.LEAD_DUPLICATE).set(features, logit);
    PostFeature.OTHER_LITERAL.set(features, literal ? 1 : 0);
    boolean mayLookAlike =
        PostFeature.TERMS.in(features) >= LEAST_LOOK_ALIKE
            && (use == Use.SENSE
                ? logit > 0 && (literal || leadLogit(Use.DUPLICATE, other) < 0)
                : literal || logit < 0);
    PostFeature.LOOK_ALIKE.set(features, mayLookAlike && looksAlike(other, literal) ? 1 : 0);
    return new PostEvidence(pairing, features, 0);
  }

  private boolean looksAlike(Passage other, boolean literal) {
    Explanation why = aligner(Use.DUPLICATE).explain(other);
    int unmatched = why.unmatchedInQuery().size() + why.unmatchedInText().size();
    boolean allSame = unmatched == 0 && why.links().stream().allMatch(link -> link.score() > 0.9f);
    int words = Long.bitCount(lead.content()) + Long.bitCount(other.content());
    return unmatched <= MOST_UNMATCHED * words + (literal ? 2 : 0)
        && (literal || why.conflicts().stream().anyMatch(conflict -> isFirm(conflict, allSame)));
  }

  /** Whether a conflict is hardly ever only another way to say the same. */
  private static boolean isFirm(Explanation.Conflict conflict, boolean allSame) {
    return switch (conflict.kind()) {
      case "question word" -> false;
      // "Does not work" is also "fails".
      case "negation" -> allSame;
      // "CSV to JSON" against "JSON to CSV", but not a sentence that was turned around.
      case "direction" -> wordCount(conflict.query()) == wordCount(conflict.text());
      default -> true;
    };
  }

  private static int wordCount(Explanation.@Nullable Span words) {
    return words == null ? 0 : words.text().split(" ", -1).length;
  }

  PostEvidence alignQuestions(Passage question, float[] features) {
    PostFeature.OTHER_LITERAL.set(features, conflict(question) == null ? 0 : 1);
    return new PostEvidence(Pairing.QUESTIONS, features, aligner(use).score(question));
  }

  /** The text's lead, until the next call. */
  Passage leadOf(PostProfile text) {
    textLead.read(text.lead.bytes, text.lead.offset);
    return textLead;
  }

  @Nullable LiteralConflict conflict(Passage other) {
    return LiteralConflict.find(lead, literals, other);
  }

  Measure.Scorer aligner(Use which) {
    Measure.Scorer known = aligners.get(which);
    if (known == null) {
      Comparison by =
          which == use
              ? comparison
              : comparison.withMeasure(which == Use.SENSE ? Measures.SENSE : Measures.DUPLICATE);
      known = by.withPartial(isPartial()).against(lead, REMEMBERED_WORDS);
      aligners.put(which, known);
    }
    return known;
  }

  private float leadLogit(Use which, Passage other) {
    float logit = PostEvidence.logit(aligner(which).score(other));
    return Math.max(-SUREST_LEAD, Math.min(SUREST_LEAD, logit));
  }

  private boolean haveOtherTags(PostProfile text) {
    return SortedInts.shared(profile.tags, text.tags)
        < Math.min(profile.tags.length, text.tags.length);
  }

  /** A scorer of the best passage, where a question meets a long text in one field. */
  PairScorer passageScorer() {
    if (passageScorer == null) {

      passageScorer = comparison.withPartial(isPartial()).byPassages(reading.prose());
    }
    return passageScorer;
  }
}
