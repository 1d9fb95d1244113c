package io.senserank.similarity.post;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Conflict;
import io.senserank.similarity.Explanation.Link;
import io.senserank.similarity.Explanation.Part;
import io.senserank.similarity.Explanation.Span;
import io.senserank.similarity.evidence.LiteralConflict;
import io.senserank.similarity.measure.Explanations;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Explains the score of an {@link AlignedPair}. */
final class PostExplainer {
  private static final int MOST_SHARED_TERMS = 12;
  private static final int MOST_PARTS = 200;

  private final AlignedPair pair;
  private final PostQuery query;
  private final PostReading text;

  private PostExplainer(AlignedPair pair, StoredPost post) {
    this.pair = pair;
    query = pair.query();
    text = read(query, post);
  }

  private static PostReading read(PostQuery query, StoredPost post) {
    return new PostReading(new PostTokens(post, query.comparison.ofText()), query.ignored);
  }

  static Explanation explain(AlignedPair pair, StoredPost post) {
    BestPassage passage = pair.passage();
    if (passage != null && pair.isByPassage()) {
      return withParts(passage.explain(pair.query()), pair.query(), post);
    }
    return new PostExplainer(pair.deciding(), post)
        .build()
        .rescored(pair.score(), "shared passages");
  }

  /** The score 0, with the parts that show why. */
  static Explanation unfilled(PostQuery query, StoredPost post) {
    return withParts(Explanation.EMPTY, query, post);
  }

  private static Explanation withParts(Explanation why, PostQuery query, StoredPost post) {
    return new Explanation(
        why.score(),
        why.queryPassage(),
        why.passage(),
        why.links(),
        why.conflicts(),
        why.unmatchedInQuery(),
        why.unmatchedInText(),
        why.contributions(),
        why.features(),
        parts(query.reading),
        parts(read(query, post)));
  }

  private Explanation build() {
    Passage lead = query.leadOf(pair.text());
    Explanation leads =
        Explanations.placed(
            query.aligner(query.use).explain(lead),
            query.profile.leadInBody,
            pair.text().leadInBody);
    boolean questions = pair.evidence().pairing() == Pairing.QUESTIONS;
    List<Link> links = new ArrayList<>(leads.links());
    List<Conflict> conflicts = conflicts(leads, lead);
    if (!questions) {
      links.addAll(sharedTerms(links));
    }
    float score = pair.evidence().score(query.model, query.use);
    return new Explanation(
        score,
        leads.queryPassage(),
        leads.passage(),
        links.stream()
            .filter(
                link ->
                    conflicts.stream()
                        .noneMatch(
                            c -> link.query().equals(c.query()) && link.text().equals(c.text())))
            .toList(),
        conflicts,
        leads.unmatchedInQuery(),
        leads.unmatchedInText(),
        contributions(questions ? leads : null, score),
        Map.of(),
        parts(query.reading),
        parts(text));
  }

  private List<Conflict> conflicts(Explanation leads, Passage lead) {
    List<Conflict> conflicts = new ArrayList<>(leads.conflicts());
    LiteralConflict literal = query.conflict(lead);
    if (literal != null) {
      Span ours = span(query.lead.stored().token(literal.inQuery()), query.profile.leadInBody);
      conflicts.removeIf(conflict -> ours.equals(conflict.query()));
      conflicts.add(
          new Conflict(
              "different " + literal.sort(),
              ours,
              span(lead.stored().token(literal.inText()), pair.text().leadInBody)));
    }
    if (PostFeature.OTHER_TAGS.in(pair.evidence().features()) > 0) {
      conflicts.add(
          new Conflict(
              "different tag", ownTag(query.reading, pair.text()), ownTag(text, query.profile)));
    }
    return conflicts;
  }

  private static @Nullable Span ownTag(PostReading post, PostProfile other) {
    PostTokens tokens = post.tokens();
    for (int token = 0; token < tokens.size(); token++) {
      Word word = tokens.word(token);
      if (word != null
          && tokens.part(token) == PartKind.TAG
          && Arrays.binarySearch(other.tags, Word.key(word.termHash())) < 0) {
        return span(tokens.token(token), tokens.inBody(token));
      }
    }
    return null;
  }

  /** Shares out the score's distance from where it starts as the log-odds' distance is shared. */
  private Map<String, Double> contributions(@Nullable Explanation ofQuestions, float score) {
    float[] weights = query.model.weights(query.use, pair.evidence().pairing());
    Map<String, Double> logits = new LinkedHashMap<>();
    for (PostFeature feature : PostFeature.values()) {
      double part = feature.in(weights) * feature.in(pair.evidence().features());
      if (feature != PostFeature.BIAS && part != 0) {
        logits.merge(feature.group(), part, Double::sum);
      }
    }
    Map<String, Double> contributions =
        new LinkedHashMap<>(
            ofQuestions == null
                ? Map.of(
                    PostFeature.BIAS.group(),
                    (double) PostEvidence.squash(PostFeature.BIAS.in(weights)))
                : ofQuestions
                    .rescored(Math.min(PostEvidence.ALMOST_ONE, ofQuestions.score()), "identical")
                    .contributions());
    double distance = score - contributions.values().stream().mapToDouble(part -> part).sum();
    double total = logits.values().stream().mapToDouble(part -> part).sum();
    logits.forEach(
        (group, part) ->
            contributions.merge(group, total == 0 ? 0 : distance * part / total, Double::sum));
    return contributions;
  }

  /** The heaviest terms that both have and that no link shows, where each first occurs. */
  private List<Link> sharedTerms(List<Link> aligned) {
    Map<Integer, Span> ours = firstOccurrences(query.reading);
    Map<Integer, Span> theirs = firstOccurrences(text);
    Set<Span> shown = new HashSet<>(aligned.stream().map(Link::query).toList());
    return ours.keySet().stream()
        .filter(theirs::containsKey)
        .sorted(Comparator.comparing(key -> -query.terms.weightOf(key)))
        .map(
            key ->
                new Link(
                    Objects.requireNonNull(ours.get(key)),
                    Objects.requireNonNull(theirs.get(key)),
                    1,
                    "same term"))
        .filter(link -> shown.add(link.query()))
        .limit(MOST_SHARED_TERMS)
        .toList();
  }

  private static Map<Integer, Span> firstOccurrences(PostReading post) {
    Map<Integer, Span> spans = new LinkedHashMap<>();
    PostTokens tokens = post.tokens();
    TermVector.forEachTerm(
        post,
        (token, key, weight, prior) ->
            spans.computeIfAbsent(key, unused -> span(tokens.token(token), tokens.inBody(token))));
    return spans;
  }

  private static List<Part> parts(PostReading post) {
    PostTokens tokens = post.tokens();
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < tokens.size() && parts.size() < MOST_PARTS; i++) {
      Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
      boolean sameField = last != null && last.inBody() == tokens.inBody(i);
      // A trace's line numbers would cut it into a part for each line.
      if (last != null
          && sameField
          && tokens.word(i) == null
          && !last.kind().equals(PartKind.PROSE.label())) {
        continue;
      }
      String kind =
          post.isIgnored(i) && PostReading.weight(tokens.part(i)) > 0
              ? "boilerplate"
              : tokens.part(i).label();
      int start = tokens.token(i).start();
      if (last != null && sameField && last.kind().equals(kind) && last.end() <= start) {
        start = parts.remove(parts.size() - 1).start();
      }
      parts.add(new Part(kind, tokens.inBody(i), start, tokens.token(i).end(), post.weight(i)));
    }
    boolean plain =
        parts.size() == 1 && post.shape() == PostShape.QUESTION && parts.get(0).weight() == 1;
    return plain ? List.of() : parts;
  }

  private static Span span(Token token, boolean inBody) {
    return new Span(token.text(), token.start(), token.end(), inBody);
  }
}
