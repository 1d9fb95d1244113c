package io.senserank.search.candidates;

import io.senserank.search.index.FieldQuery;
import io.senserank.similarity.post.PostQuery;
import io.senserank.text.token.Identifiers;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * Builds the lexical query that finds the candidates: the terms of the query's lead, their weighted
 * alternatives, and the terms of its body that say most.
 */
public final class CandidateQuery {
  /** Over all fields; well under Lucene's limit of 1,024, which filters count toward too. */
  private static final int MOST_CLAUSES = 256;

  private static final int MOST_BODY_TERMS = 24;

  /** The lead counts this much more than the body, as it does in the score. */
  private static final float LEAD = 2;

  /** A match in a document's title counts this much more than one in its body. */
  private static final float IN_TITLES = 1.5f;

  private static final float WIDENING = 0.4f;

  /** Only an alternative this strong, such as a site's own synonym, is looked for in bodies. */
  private static final float LEAST_IN_BODIES = 0.35f;

  /** A term is common in bodies if one in so many has it, and at least this many. */
  private static final int COMMON_ONE_IN = 6;

  private static final int FEWEST_COMMON = 500;

  /** With fewer other terms than this, the common ones are needed. */
  private static final int FEWEST_RARER = 3;

  private static final float PART = 0.7f;
  private static final float PREFIX_LETTER = 1.3f;
  private static final Set<String> PARTICLES = Set.of("in", "on", "up", "out", "off", "down");

  private final FieldQuery field;
  private final Vocabulary ofText;
  private final Widener widener;
  private final Map<String, Float> boosts = new LinkedHashMap<>();
  private final Map<String, Float> alternatives = new LinkedHashMap<>();
  private final Set<String> functionTerms = new HashSet<>();

  private CandidateQuery(FieldQuery field) {
    this.field = field;
    ofText = field.comparison().ofText();
    widener = Widener.of(field.comparison().ofQuery(), ofText);
  }

  /** Takes each field with its query as it was read, and its statistics. */
  public static Query of(List<FieldQuery> fields, List<PostQuery> queries, List<IndexCounts> counts)
      throws IOException {
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    for (int i = 0; i < fields.size(); i++) {
      if (!queries.get(i).isEmpty()) {
        new CandidateQuery(fields.get(i))
            .addTo(any, queries.get(i), counts.get(i), MOST_CLAUSES / fields.size());
      }
    }
    return any.build();
  }

  private void addTo(BooleanQuery.Builder any, PostQuery query, IndexCounts counts, int mostClauses)
      throws IOException {
    add(query);
    Prefix prefix = query.isPartial() ? prefix(query.lead()) : null;
    FieldTerms bodies = counts.bodies();
    Map<String, Float> widened = new LinkedHashMap<>(boosts);
    alternatives.forEach((term, boost) -> widened.merge(term, boost, Math::max));
    if (bodies == null || bodies.documents() == 0) {
      any.add(
          new BoostQuery(build(widened, counts.titles(), mostClauses, prefix), field.weight()),
          Occur.SHOULD);
      return;
    }
    any.add(
        new BoostQuery(
            build(widened, counts.titles(), mostClauses / 2, prefix), field.weight() * IN_TITLES),
        Occur.SHOULD);
    // A body is long enough to have the query's own words, and nearly each has the function words.
    alternatives.forEach(
        (term, boost) -> {
          if (boost >= LEAST_IN_BODIES || query.crossesLanguages()) {
            add(term, boost);
          }
        });
    boosts.keySet().removeAll(functionTerms);
    removeCommon(bodies);
    any.add(
        new BoostQuery(build(boosts, bodies, mostClauses / 2, prefix), field.weight()),
        Occur.SHOULD);
  }

  /** A term that many bodies have adds little to their rank, and takes most of the time. */
  private void removeCommon(FieldTerms bodies) throws IOException {
    Set<String> common = new HashSet<>();
    int rarer = 0;
    for (String term : boosts.keySet()) {
      int having = bodies.find(term).documents();
      if (having > Math.max(FEWEST_COMMON, bodies.documents() / COMMON_ONE_IN)) {
        common.add(term);
      } else if (having > 0) {
        rarer++;
      }
    }
    if (rarer >= FEWEST_RARER) {
      boosts.keySet().removeAll(common);
    }
  }

  private void add(PostQuery query) {
    add(query.lead());
    if (query.lead().content() == 0) {
      functionTerms.clear(); // "Who are you?" has nothing else to be found by.
    }
    if (!query.isQuestion()) {
      query.terms().stream()
          .limit(MOST_BODY_TERMS)
          .forEach(term -> add(term.text(), term.frequency() / LEAD));
    }
  }

  private Query build(
      Map<String, Float> boosts, FieldTerms terms, int mostClauses, @Nullable Prefix prefix)
      throws IOException {
    List<Map.Entry<String, Float>> chosen = new ArrayList<>(boosts.entrySet());
    if (chosen.size() > Math.max(1, mostClauses)) {
      chosen.sort(Map.Entry.<String, Float>comparingByValue().reversed());
      chosen.subList(Math.max(1, mostClauses), chosen.size()).clear();
    }
    List<WeightedTerms.Clause> clauses = new ArrayList<>();
    for (Map.Entry<String, Float> term : chosen) {
      FieldTerms.Found found = terms.find(term.getKey());
      clauses.add(
          new WeightedTerms.Clause(
              found, term.getValue() * terms.idf(found), !functionTerms.contains(term.getKey())));
    }
    return new WeightedTerms(terms, clauses, prefix);
  }

  private Prefix prefix(Passage last) {
    String typed = ofText.fold(last.word(last.size() - 1).form());
    // A longer prefix says more, as a rarer word would.
    return new Prefix(typed, PREFIX_LETTER * Math.min(4, typed.length()));
  }

  private void add(Passage passage) {
    List<Token> tokens = passage.tokens();
    boolean oneLanguage = ofText == field.comparison().ofQuery();
    for (int unit = 0; unit < passage.units(); unit++) {
      Word word = passage.word(unit);
      // BM25's idf tells how rare a word is here, and its weight how much it says anywhere.
      float boost = unit < passage.size() ? (float) Math.sqrt(word.weight()) : 1;
      if (unit < passage.size() && (oneLanguage || word.isContent() || passage.content() == 0)) {
        String surface = tokens.get(unit).text();
        add(ofText.term(surface), boost);
        if (!word.isContent()) {
          functionTerms.add(ofText.term(surface));
        }
        Identifiers.parts(surface).forEach(part -> add(ofText.term(part), PART));
      }
      if (word.isContent()) {
        float scale = oneLanguage ? WIDENING * boost : 1;
        widener
            .alternatives(word)
            .forEach((term, strength) -> alternatives.merge(term, scale * strength, Math::max));
        addJoined(passage, unit);
      }
    }
  }

  /** "web site" also looks for "website", and "log in" for "login". */
  private void addJoined(Passage passage, int token) {
    if (token + 1 < passage.size()) {
      Word first = passage.word(token);
      Word second = passage.word(token + 1);
      if (second.isContent() || PARTICLES.contains(second.form())) {
        add(ofText.term(first.form() + second.form()), 1);
      }
    }
  }

  private void add(String term, float boost) {
    boosts.merge(term, boost, Math::max);
  }
}
