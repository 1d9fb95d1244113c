package io.senserank.eval.quality;

import com.google.common.collect.Lists;
import io.senserank.eval.Contender;
import io.senserank.eval.DataSet;
import io.senserank.eval.DenseField;
import io.senserank.eval.Embeddings;
import io.senserank.eval.HalfTyped;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.RetrievalSet.Query;
import io.senserank.eval.SelectClient;
import io.senserank.eval.quality.Evaluation.Task;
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
import java.util.List;
import java.util.Map;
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
  private static final double WANTED_PRECISION = 0.9;

  private final ResultTable ndcg = new ResultTable("Ranking: nDCG@10");
  private final ResultTable first = new ResultTable("Ranking: P@1");
  private final ResultTable recall =
      new ResultTable("Candidate recall: queries with a relevant document in the top 100");
  private final ResultTable precise =
      new ResultTable("Duplicates: recall at 90% precision (and its threshold)");
  private final ResultTable verdict = new ResultTable("Duplicates: precision / recall at 0.5");
  private final ResultTable typing = new ResultTable("Half-typed queries: P@1");

  private final Evaluation run;
  private final Lineup lineup;
  private final Embeddings embeddings;
  private final LocalSolr solr;

  SearchEvaluation(Evaluation run, Embeddings embeddings, LocalSolr solr) {
    this.run = run;
    this.lineup = run.lineup();
    this.embeddings = embeddings;
    this.solr = solr;
  }

  void measure(DataSet set) throws IOException, SolrServerException {
    RetrievalSet data = RetrievalSet.read(set.path(), run.mostQueries());
    DataSet distractors = run.distractors();
    if (distractors != null && !distractors.equals(set)) {
      data = data.withDistractors(RetrievalSet.read(distractors.path(), 1).corpus());
    }
    Trial trial = new Trial(set.name(), index(set, data), data.queries());
    if (run.tasks().contains(Task.RANKING) || run.tasks().contains(Task.DUPLICATES)) {
      prepareEmbeddings(set, data.queryTexts());
      for (Contender contender : contenders(set, /* typing= */ false)) {
        rank(trial, contender);
      }
    }
    if (run.tasks().contains(Task.TYPING)) {
      prepareEmbeddings(set, Lists.transform(data.queryTexts(), HalfTyped::of));
      for (Contender contender : contenders(set, /* typing= */ true)) {
        List<Answer> answers =
            trial.ask(1, query -> contender.request().apply(HalfTyped.of(query.text())));
        typing.put(contender.name(), set.name(), mean(answers, Answer::precisionAt1));
      }
    }
  }

  void print(PrintWriter out) {
    Stream.of(ndcg.withMeans(), first.withMeans(), recall.withMeans(), precise, verdict, typing)
        .forEach(table -> table.print(out));
  }

  private void rank(Trial trial, Contender contender) {
    String row = contender.name();
    List<Answer> answers = trial.ask(CANDIDATES, query -> contender.request().apply(query.text()));
    if (run.tasks().contains(Task.RANKING)) {
      ndcg.put(row, trial.name, mean(answers, Answer::ndcg));
      first.put(row, trial.name, mean(answers, Answer::precisionAt1));
      recall.put(row, trial.name, mean(answers, Answer::anyRelevant));
    }
    if (run.tasks().contains(Task.DUPLICATES)) {
      // Asked again without its duplicates, a query stands for a new question: any flag is wrong.
      List<Answer> unanswerable = trial.ask(1, query -> withoutDuplicates(contender, query));
      PrecisionRecall curve =
          new PrecisionRecall(
              Stream.concat(answers.stream(), unanswerable.stream()).flatMap(Answer::flag).toList(),
              answers.size());
      Point best = curve.atPrecision(WANTED_PRECISION);
      precise.putFormatted(
          row, trial.name, "%.3f (%s)", best.recall(), ResultTable.format(best.threshold()));
      if (lineup.measures().contains(row)) {
        Point half = curve.at(Measures.DUPLICATE_THRESHOLD);
        verdict.putFormatted(
            row, trial.name, "%s / %.3f", ResultTable.format(half.precision()), half.recall());
      }
    }
  }

  private static ModifiableSolrParams withoutDuplicates(Contender contender, Query query) {
    return contender
        .request()
        .apply(query.text())
        .set("fq", "{!bool must='*:*' must_not=$duplicates}")
        .set("duplicates", "{!terms f=id separator='\t'}" + String.join("\t", query.relevant()));
  }

  private List<Contender> contenders(DataSet set, boolean typing) {
    List<Contender> contenders = new ArrayList<>();
    if (lineup.has(Peer.BM25)) {
      contenders.add(Contender.bm25(KeywordField.NAME));
      if (typing) {
        contenders.add(Contender.wildcard(KeywordField.NAME));
      }
    }
    if (lineup.has(Peer.MLT) && !typing) {
      contenders.add(Contender.moreLikeThis(KeywordField.NAME));
    }
    if (lineup.has(Peer.DENSE) && set.isEnglish()) {
      contenders.add(Contender.dense("dense", CANDIDATES, embeddings::of));
    }
    for (String measure : lineup.measures()) {
      Contender sense =
          lineup.sense(measure).with(measure, Map.of("sense.lang", set.queryLanguage()));
      contenders.add(typing ? sense.partial() : sense);
    }
    if (lineup.has(Peer.FUSED) && set.isEnglish() && !typing) {
      contenders.add(Contender.fused("sense", run.fusionWeight(), embeddings::of));
    }
    return contenders;
  }

  private SelectClient index(DataSet set, RetrievalSet data)
      throws IOException, SolrServerException {
    String core = "set" + Integer.toHexString(set.path().hashCode());
    SolrClient client =
        solr.create(
            core,
            Configset.shipped()
                .forMeasuring()
                .withQuestionField(set.documentLanguage(), lineup.lexicon())
                .withSchema(KeywordField.schema(set.documentLanguage()) + DenseField.SCHEMA));
    if (needsEmbeddings(set)) {
      Indexer.indexDocuments(client, DenseField.documents(data.corpus(), embeddings));
    } else {
      Indexer.index(client, data.corpus());
    }
    return new SelectClient(solr.url() + "/" + core);
  }

  /** The encoder knows English only. */
  private boolean needsEmbeddings(DataSet set) {
    return set.isEnglish() && (lineup.has(Peer.DENSE) || lineup.has(Peer.FUSED));
  }

  private void prepareEmbeddings(DataSet set, List<String> texts) throws IOException {
    if (needsEmbeddings(set)) {
      embeddings.prepare(texts);
    }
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
                  return new Answer(core.search(request.apply(query), rows), query.relevant());
                })
            .toList();
      }
    }
  }
}
