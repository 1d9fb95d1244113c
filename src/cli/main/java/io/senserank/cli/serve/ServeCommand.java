package io.senserank.cli.serve;

import io.senserank.cli.options.ColumnOptions;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.Ranges;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.KeywordField;
import io.senserank.local.LocalSolr;
import io.senserank.local.Page;
import io.senserank.multistage.MultistageAddOn;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description =
        "Runs Solr on 127.0.0.1, with the plugin and the core 'questions', until stopped.")
public final class ServeCommand implements Callable<Integer> {
  static final String CORE = "questions";

  @Spec private CommandSpec spec;

  @Option(
      names = "--port",
      paramLabel = "P",
      description = "Default: ${DEFAULT-VALUE}. 0 takes a free port.")
  private int port = 8983;

  @Option(
      names = "--home",
      paramLabel = "DIR",
      description = "Keep the index here. Without it, the index goes when Solr stops.")
  private @Nullable Path home;

  @Option(names = "--shards", paramLabel = "N", description = "Run SolrCloud, with N shards.")
  private @Nullable Integer shards;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Questions to index, as CSV, TSV, JSON Lines or plain lines.")
  private @Nullable Path data;

  @Mixin private ColumnOptions columns;

  @Option(
      names = "--language",
      paramLabel = "L",
      description = "The language of the questions (default: ${DEFAULT-VALUE}).")
  private String language = "en";

  @Mixin private LexiconOption lexicon;

  @Option(
      names = "--multistage",
      description = "Fetch the models of the measure multistage, and load them at the start.")
  private boolean multistage;

  /** The shipped configset, with a copy of each question for comparing with BM25. */
  static Configset configset(String language, @Nullable Path lexicon) throws IOException {
    return Configset.shipped()
        .withQuestionField(language, lexicon)
        .withSchema(KeywordField.schema(language));
  }

  @Override
  public Integer call() throws IOException, SolrServerException, InterruptedException {
    // Whatever can be wrong is found before Solr starts, and so before anything is written.
    Ranges.check("--port", port, 0, 65_535);
    int shardCount = shards == null ? 0 : Ranges.check("--shards", shards, 1, 64);
    lexicon.senseRank().withLanguages(language, language);
    if (multistage) {
      lexicon.senseRank().withLanguages(language, language).withMeasure(MultistageAddOn.NAME);
    }
    List<Entry> questions = data == null ? List.of() : columns.read(data);

    try (LocalSolr solr = LocalSolr.start(home, port, shardCount)) {
      solr.closeOnExit();
      PrintWriter err = spec.commandLine().getErr();
      if (solr.has(CORE)) {
        err.println(
            "Using the index in " + home + ", with the language, lexicon and shards it has.");
      } else {
        solr.create(CORE, configset(language, lexicon.path()));
      }
      Indexer.index(solr.client(CORE), questions);
      String url = solr.url() + "/" + CORE;
      String page = solr.mount(Page.of(solr, CORE));
      err.printf(
          "Indexed %,d questions. Stop with Ctrl-C. Open %s or try:%n", questions.size(), page);
      err.printf("  curl %s/similar --data-urlencode 'q=How do I buy a cheap car?'%n", url);
      spec.commandLine().getOut().println(url);
      spec.commandLine().getOut().flush();
      new CountDownLatch(1).await();
    }
    return 0;
  }
}
