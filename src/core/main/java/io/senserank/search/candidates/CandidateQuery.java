package io.senserank.search.candidates;

import io.senserank.search.index.FieldQuery;
import io.senserank.text.token.Identifiers;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;

/** Builds the lexical query of one field: the query's own terms, and weighted alternatives. */
public final class CandidateQuery {
  /** Over all fields; well under Lucene's limit of 1,024, which filters count toward too. */
  private static final int MOST_CLAUSES = 256;

  private static final float WIDENING = 0.4f;
  private static final float PART = 0.7f;
  private static final float PREFIX_LETTER = 1.3f;
  private static final Set<String> PARTICLES = Set.of("in", "on", "up", "out", "off", "down");

  private final FieldQuery field;
  private final Vocabulary ofText;
  private final Widener widener;
  private final Map<String, Float> boosts = new LinkedHashMap<>();
  private final Set<String> functionTerms = new HashSet<>();

  private CandidateQuery(FieldQuery field) {
    this.field = field;
    ofText = field.comparison().ofText();
    widener = Widener.of(field.comparison().ofQuery(), ofText);
  }

  public static Query of(List<FieldQuery> fields) {
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    for (FieldQuery field : fields) {
      Query query = new CandidateQuery(field).build(Math.max(1, MOST_CLAUSES / fields.size()));
      any.add(new BoostQuery(query, field.weight()), Occur.SHOULD);
    }
    return any.build();
  }

  private Query build(int mostClauses) {
    List<Passage> passages = Passage.allOf(field.query(), field.comparison().ofQuery());
    passages.forEach(this::add);
    if (passages.stream().allMatch(passage -> passage.content() == 0)) {
      functionTerms.clear(); // "Who are you?" has nothing else to be found by.
    }
    List<WeightedTerms.Clause> clauses = new ArrayList<>();
    boosts.forEach(
        (term, boost) ->
            clauses.add(
                new WeightedTerms.Clause(
                    new BytesRef(term), boost, !functionTerms.contains(term))));
    if (clauses.size() > mostClauses) {
      clauses.sort(Comparator.comparing(WeightedTerms.Clause::boost).reversed());
      clauses.subList(mostClauses, clauses.size()).clear();
    }
    boolean partial = field.comparison().partial() && !passages.isEmpty();
    return new WeightedTerms(
        field.field(), clauses, partial ? prefix(passages.get(passages.size() - 1)) : null);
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
        widener.alternatives(word).forEach((term, strength) -> add(term, scale * strength));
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
