package io.senserank.cli.serve;

import io.senserank.Post;
import io.senserank.eval.Contender;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Indexer;
import io.senserank.local.KeywordField;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "demo",
    description = "Starts Solr, indexes the sample questions, and shows searches beside BM25's.")
public final class DemoCommand implements Callable<Integer> {
  private static final int ROWS = 3;
  private static final List<String> SEARCHES =
      List.of(
          "Where can I purchase an inexpensive automobile?",
          "My goldfish kicked the bucket. Why?",
          "How can I turn a Word file into a PDF?",
          "What helps an infant fall asleep?",
          "I forgot my pasword, how do I get it back?");

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TEXT", description = "Your own searches, instead of the usual ones.")
  private List<String> searches = new ArrayList<>();

  @Override
  public Integer call() throws IOException, SolrServerException {
    List<Entry> questions = TextFile.read(ProductFiles.sampleQuestions());
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    err.printf("Starting Solr with %d sample questions.%n", questions.size());
    try (LocalSolr solr = LocalSolr.standalone()) {
      solr.closeOnExit();
      SolrClient core = solr.create(ServeCommand.CORE, ServeCommand.configset("en", null));
      Indexer.index(core, questions);
      for (String text : searches.isEmpty() ? SEARCHES : searches) {
        out.println(text);
        show(core, Contender.bm25(KeywordField.NAME), text, out);
        show(core, Contender.sense("sense"), text, out);
        out.println();
        out.flush();
      }
    }
    err.println("To keep Solr running: bin/senserank serve --data test-index/questions.tsv");
    return 0;
  }

  private static void show(SolrClient core, Contender contender, String text, PrintWriter out)
      throws IOException, SolrServerException {
    SolrDocumentList hits =
        core.query(
                contender
                    .request()
                    .apply(Post.of(text))
                    .set("rows", ROWS)
                    .set("fl", "question,score"))
            .getResults();
    String label = contender.name();
    if (hits.isEmpty()) {
      out.printf("  %-6s nothing found%n", label);
    }
    for (SolrDocument hit : hits) {
      out.printf(
          Locale.ROOT,
          "  %-6s %5.2f  %s%n",
          label,
          (Float) hit.get("score"),
          hit.get(Indexer.QUESTION));
      label = "";
    }
  }
}
