package io.senserank.cli.serve;

import io.senserank.cli.options.ColumnOptions;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.Ranges;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.eval.PostKeywords;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.KeywordField;
import io.senserank.local.LocalSolr;
import io.senserank.local.Page;
import io.senserank.multistage.MultistageAddOn;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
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
      description = "Posts to index: CSV, TSV, JSON Lines, plain lines, .xlsx or Posts.xml.")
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

  @Option(
      names = "--encoder",
      description = "Fetch the sentence encoder of the measure deep, and load it at the start.")
  private boolean encoder;

  /** The shipped configset, with copies of each post for comparing with BM25. */
  static Configset configset(String language, @Nullable Path lexicon) throws IOException {
    return Configset.shipped()
        .withQuestionField(language, lexicon)
        .withSchema(KeywordField.schema(language) + PostKeywords.schema());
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
    if (encoder) {
      lexicon.senseRank().withLanguages(language, language).withMeasure(Measures.DEEP);
    }
    if (data == null) {
      UnusedOptions.refuse(spec, ColumnOptions.NAMES, "is for --data");
    }
    DataFile posts = data == null ? DataFile.NONE : DataFile.read(data, columns);

    Page page = new Page(CORE);
    try (LocalSolr solr = LocalSolr.start(home, port, shardCount, page)) {
      solr.closeOnExit();
      PrintWriter err = spec.commandLine().getErr();
      if (solr.has(CORE)) {
        err.println(
            "Using the index in " + home + ", with the language, lexicon and shards it has.");
      } else {
        solr.create(CORE, configset(language, lexicon.path()));
      }
      // An index that an earlier release made has no field for bodies.
      boolean hasBodies = hasField(solr, Indexer.BODY);
      err.println(posts.addTo(solr, CORE, hasBodies));
      String url = solr.url() + "/" + CORE;
      String address = page.open(solr, hasBodies ? PostKeywords.FIELD : KeywordField.NAME);
      err.printf("Stop with Ctrl-C. Open %s or try:%n", address);
      err.printf("  curl %s/similar --data-urlencode 'q=How do I buy a cheap car?'%n", url);
      spec.commandLine().getOut().println(url);
      spec.commandLine().getOut().flush();
      new CountDownLatch(1).await();
    }
    return 0;
  }

  private static boolean hasField(LocalSolr solr, String name)
      throws IOException, SolrServerException {
    return new SchemaRequest.Fields()
        .process(solr.client(CORE)).getFields().stream()
            .anyMatch(field -> name.equals(field.get("name")));
  }
}
