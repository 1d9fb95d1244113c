package io.senserank.eval.quality;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.eval.Contender;
import io.senserank.eval.DataSet;
import io.senserank.eval.Dense;
import io.senserank.eval.Embeddings;
import io.senserank.eval.HalfTyped;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.PostKeywords;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.RetrievalSet.Query;
import io.senserank.eval.SelectClient;
import io.senserank.eval.SelectClient.Hit;
import io.senserank.eval.quality.Evaluation.Task;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.eval.quality.PrecisionRecall.Point;
import io.senserank.files.Progress;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.KeywordField;
import io.senserank.local.LocalSolr;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.params.ModifiableSolrParams;

/** The benchmarks that search a retrieval set through Solr. Each set adds a column. */
final class SearchEvaluation {
  private static final int CANDIDATES = 100;

  private final ResultTable ndcg = new ResultTable("Ranking: nDCG@10");
  private final ResultTable first = new ResultTable("Ranking: P@1");
  private final ResultTable recall =
      new ResultTable("Candidate recall: queries with a relevant document in the top 100");
  private final ResultTable precise;
  private final ResultTable verdict = new ResultTable("Duplicates: precision / recall at 0.5");
  private final ResultTable typing = new ResultTable("Half-typed queries: P@1");

  private final ListMultimap<String, Flag> pooledFlags = ArrayListMultimap.create();
  private final Set<String> pooledSets = new LinkedHashSet<>();
  private int pooledQueries;

  private final Evaluation run;
  private final Lineup lineup;
  private final Embeddings embeddings;
  private final LocalSolr solr;

  SearchEvaluation(Evaluation run, Embeddings embeddings, LocalSolr solr) {
    this.run = run;
    this.lineup = run.lineup();
    this.embeddings = embeddings;
    this.solr = solr;
    String title = "Duplicates: recall at %d%% precision (and its threshold)";
    precise = new ResultTable(title.formatted(Math.round(100 * run.precision())));
  }

  void measure(DataSet set) throws IOException, SolrServerException {
    RetrievalSet data = RetrievalSet.read(set.path(), run.mostQueries());
    DataSet distractors = run.distractors();
    if (distractors != null && !distractors.equals(set)) {
      data = data.withDistractors(RetrievalSet.read(distractors.path(), 1).corpus());
    }
    Trial trial = new Trial(set.name(), index(set, data), data.queries());
    if (run.pooled().contains(set.name())) {
      pooledSets.add(set.name());
      pooledQueries += data.queries().size();
    }
    if (run.tasks().contains(Task.RANKING) || run.tasks().contains(Task.DUPLICATES)) {
      for (Contender contender : contenders(set, data, /* typing= */ false)) {
        rank(trial, contender);
      }
    }
    if (run.tasks().contains(Task.TYPING)) {
      for (Contender contender : contenders(set, data, /* typing= */ true)) {
        List<Answer> answers =
            trial.ask(1, query -> contender.request().apply(HalfTyped.of(query.post())));
        typing.put(contender.name(), set.name(), mean(answers, Answer::precisionAt1));
      }
    }
  }

  void print(PrintWriter out) {
    if (pooledSets.size() > 1) {
      for (String row : pooledFlags.keySet()) {
        judge(row, String.join(" + ", pooledSets), pooledFlags.get(row), pooledQueries);
      }
    }
    Stream.of(ndcg.withMeans(), first.withMeans(), recall.withMeans(), precise, verdict, typing)
        .forEach(table -> table.print(out));
  }

  private void rank(Trial trial, Contender contender) {
    String row = contender.name();
    List<Answer> answers = trial.ask(CANDIDATES, query -> contender.request().apply(query.post()));
    if (run.tasks().contains(Task.RANKING)) {
      ndcg.put(row, trial.name, mean(answers, Answer::ndcg));
      first.put(row, trial.name, mean(answers, Answer::precisionAt1));
      recall.put(row, trial.name, mean(answers, Answer::anyRelevant));
    }
    if (run.tasks().contains(Task.DUPLICATES)) {
      // Asked again without its duplicates, a query stands for a new question: any flag is wrong.
      List<Answer> unanswerable = trial.ask(1, query -> withoutDuplicates(contender, query));
      List<Flag> flags =
          Stream.concat(answers.stream(), unanswerable.stream()).flatMap(Answer::flag).toList();
      judge(row, trial.name, flags, answers.size());
      if (pooledSets.contains(trial.name)) {
        pooledFlags.putAll(row, flags);
      }
    }
  }

  private void judge(String row, String column, List<Flag> flags, int queries) {
    PrecisionRecall curve = new PrecisionRecall(flags, queries);
    Point best = curve.atPrecision(run.precision());
    precise.putFormatted(
        row, column, "%.3f (%s)", best.recall(), ResultTable.format(best.threshold()));
    if (lineup.measures().contains(row)) {
      Point half = curve.at(Measures.DUPLICATE_THRESHOLD);
      verdict.putFormatted(
          row, column, "%s / %.3f", ResultTable.format(half.precision()), half.recall());
    }
  }

  private static ModifiableSolrParams withoutDuplicates(Contender contender, Query query) {
    return contender
        .request()
        .apply(query.post())
        .set("fq", "{!bool must='*:*' must_not=$duplicates}")
        .set("duplicates", "{!terms f=id separator='\t'}" + String.join("\t", query.relevant()));
  }

  private List<Contender> contenders(DataSet set, RetrievalSet data, boolean typing)
      throws IOException {
    List<Contender> contenders = new ArrayList<>();
    String keywords = data.hasBodies() ? PostKeywords.FIELD : KeywordField.NAME;
    if (lineup.has(Peer.BM25)) {
      contenders.add(data.hasBodies() ? Contender.bm25OfPosts() : Contender.bm25(keywords));
      if (typing) {
        contenders.add(Contender.wildcard(KeywordField.NAME));
      }
    }
    if (lineup.has(Peer.MLT) && !typing) {
      contenders.add(Contender.moreLikeThis(keywords));
    }
    List<Post> asked = typing ? Lists.transform(data.questions(), HalfTyped::of) : data.questions();
    if (lineup.has(Peer.DENSE) && set.isEnglish()) {
      contenders.add(Contender.dense("dense", CANDIDATES, vectors(data, asked)));
    }
    for (String measure : lineup.measures()) {
      Contender sense =
          lineup.sense(measure).over(data).with(measure, Map.of("sense.lang", set.queryLanguage()));
      contenders.add(typing ? sense.partial() : sense);
    }
    if (isFused(set, data) && !typing) {
      contenders.add(Contender.fused("sense", run.fusionWeight(), vectors(data, asked)));
    }
    return contenders;
  }

  private SelectClient index(DataSet set, RetrievalSet data)
      throws IOException, SolrServerException {
    String core = "set" + Integer.toHexString(set.path().hashCode());
    String peerFields =
        KeywordField.schema(set.documentLanguage())
            + (data.hasBodies() ? PostKeywords.schema() : "")
            + new Dense(data.hasBodies()).schema();
    SolrClient client =
        solr.create(
            core,
            Configset.shipped()
                .forMeasuring()
                .withQuestionField(set.documentLanguage(), lineup.lexicon())
                .withSchema(peerFields));
    // The encoder knows English only.
    if ((set.isEnglish() && lineup.has(Peer.DENSE)) || isFused(set, data)) {
      Indexer.indexDocuments(
          client, Dense.documents(data.corpus(), vectors(data, data.documents())));
    } else {
      Indexer.index(client, data.corpus());
    }
    return new SelectClient(solr.url() + "/" + core);
  }

  /** The fusion uses the function {@code sense()}, which compares one field. */
  private boolean isFused(DataSet set, RetrievalSet data) {
    return lineup.has(Peer.FUSED) && set.isEnglish() && !data.hasBodies();
  }

  private Function<Post, float[]> vectors(RetrievalSet data, List<Post> posts) throws IOException {
    return new Dense(data.hasBodies()).cached(posts, embeddings);
  }

  private static double mean(List<Answer> answers, ToDoubleFunction<Answer> metric) {
    return answers.stream().mapToDouble(metric).average().orElseThrow();
  }

  private record Trial(String name, SelectClient core, List<Query> queries) {
    List<Answer> ask(int rows, Function<Query, ModifiableSolrParams> request) {
      try (ProgressBar progress = Progress.of("Searching " + name, queries.size())) {
        return queries.parallelStream()
            .map(
                query -> {
                  progress.step();
                  // Some systems refuse a blank query; for all alike it finds nothing.
                  List<Hit> hits =
                      query.post().isBlank() ? List.of() : core.search(request.apply(query), rows);
                  return new Answer(hits, query.relevant());
                })
            .toList();
      }
    }
  }
}
