package io.senserank.cli.serve;

import io.senserank.Post;
import io.senserank.eval.Contender;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Indexer;
import io.senserank.local.KeywordField;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import io.senserank.similarity.measure.Measures;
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
    description =
        "Starts Solr, indexes sample questions and posts, and shows searches beside BM25's.")
public final class DemoCommand implements Callable<Integer> {
  private static final int ROWS = 3;
  private static final List<String> SEARCHES =
      List.of(
          "Where can I purchase an inexpensive automobile?",
          "My goldfish kicked the bucket. Why?",
          "How can I turn a Word file into a PDF?",
          "What helps an infant fall asleep?",
          "I forgot my pasword, how do I get it back?");

  /** One repeats a sample post in other words; the other shares only its form with several. */
  private static final List<Post> POSTS =
      List.of(
          new Post(
              "No email arrives to reset my password",
              """
              Dear support team,

              I asked for a reset link twice and the email has not arrived, not even in the spam folder.

              Sent from my phone"""),
          new Post(
              "The app does not start after the update",
              """
              ### Steps to reproduce
              1. Install the update and open the app

              ### Expected behaviour
              It opens.

              ### Actual behaviour
              A blank window flashes and closes."""));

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
        show(core, Contender.bm25(KeywordField.NAME), Post.of(text), out);
        show(core, Contender.sense(Measures.SENSE), Post.of(text), out);
        out.println();
        out.flush();
      }
      if (searches.isEmpty()) {
        showPosts(solr.create("posts", ServeCommand.configset("en", null)), out, err);
      }
    }
    err.println("To keep Solr running: bin/senserank serve --data test-index/questions.tsv");
    return 0;
  }

  private static void showPosts(SolrClient core, PrintWriter out, PrintWriter err)
      throws IOException, SolrServerException {
    List<Entry> posts = TextFile.read(ProductFiles.samplePosts());
    err.printf("Indexing %d sample posts, which have titles and bodies.%n%n", posts.size());
    Indexer.index(core, posts);
    for (Post post : POSTS) {
      out.println(post.title());
      post.body()
          .lines()
          .filter(line -> !line.isBlank())
          .forEach(line -> out.println("  | " + line));
      show(core, Contender.bm25OfPosts(), post, out);
      show(core, Contender.sense(Measures.SENSE), post, out);
      out.println(
          hits(core, Contender.sense(Measures.DUPLICATE), post).stream()
              .filter(
                  hit ->
                      hit.get("score") instanceof Float score
                          && score >= Measures.DUPLICATE_THRESHOLD)
              .map(hit -> "  Asked before: " + hit.get(Indexer.QUESTION))
              .findFirst()
              .orElse("  A new question"));
      out.println();
      out.flush();
    }
  }

  private static SolrDocumentList hits(SolrClient core, Contender contender, Post post)
      throws IOException, SolrServerException {
    return core.query(contender.request().apply(post).set("rows", ROWS).set("fl", "question,score"))
        .getResults();
  }

  private static void show(SolrClient core, Contender contender, Post post, PrintWriter out)
      throws IOException, SolrServerException {
    SolrDocumentList hits = hits(core, contender, post);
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
