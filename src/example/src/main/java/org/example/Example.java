package org.example;

import io.senserank.SenseRank;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/** Finds duplicates among three questions, indexes them, and searches them. */
public final class Example {
  private static final List<String> TEXTS =
      List.of("Why is the sky blue?", "How do I buy a car?", "How can I buy a car?");

  private Example() {}

  public static void main(String[] args) throws IOException {
    SenseRank rank = SenseRank.bundled();
    for (var pair : rank.duplicates(TEXTS, 0.5f).pairs()) {
      System.out.println("duplicates: " + TEXTS.get(pair.first()) + " " + TEXTS.get(pair.second()));
    }

    var directory = new ByteBuffersDirectory();
    try (var writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      for (int i = 0; i < TEXTS.size(); i++) {
        var document = new Document();
        rank.fields("question", TEXTS.get(i)).forEach(document::add);
        document.add(new StringField("state", i < 2 ? "open" : "closed", Field.Store.NO));
        writer.addDocument(document);
      }
    }
    try (var reader = DirectoryReader.open(directory)) {
      var searcher = new IndexSearcher(reader);
      String query = "purchase an automobile";
      Query open = new TermQuery(new Term("state", "open"));
      int best = rank.search(searcher, "question", query, 100, open)[0].doc;
      System.out.println("best: " + TEXTS.get(best));
      for (var link : rank.explain(searcher, "question", query, best).links()) {
        System.out.println(link.query().text() + " = " + link.text().text());
      }
    }
  }
}
