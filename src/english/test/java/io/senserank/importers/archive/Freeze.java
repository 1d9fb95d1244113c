package io.senserank.importers.archive;

import io.senserank.SenseRank;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Lexicons;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.lexicon.Synset;
import io.senserank.lexicon.WordVectors;
import io.senserank.search.index.SenseFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;

/** Writes a sample of today's stored formats, for every later release to open. */
public final class Freeze {
  static final String LEXICON = "small.lexicon";
  static final String INDEX = "index";
  static final String ONE = "one";
  static final String MANY = "many";

  static final List<String> TEXTS =
      List.of(
          "How do I buy a car?",
          "Why didn't my geese fly, and who kicked the bucket?",
          "<p>Is <b>C++</b> 3.11 faster than node.js in org.eclipse.ui.Foo?</p> Café 🙂",
          "The weather was mild on that day. ".repeat(12) + "Where can I sell a bicycle?",
          "");

  private static final List<List<String>> SYNSETS =
      List.of(
          List.of("vehicle"),
          List.of("car", "automobile", "motor car"),
          List.of("buy", "purchase"));

  private Freeze() {}

  /** Takes the sample's folder, which must not exist: a sample is never replaced. */
  public static void main(String[] args) throws IOException {
    into(Files.createDirectory(Path.of(args[0])));
  }

  static void into(Path folder) throws IOException {
    writeIndex(folder.resolve(INDEX));
    writeLexicon(folder);
  }

  /** Each document has one text in {@link #ONE}, and that and the first in {@link #MANY}. */
  private static void writeIndex(Path folder) throws IOException {
    SenseRank rank = SenseRank.bundled();
    try (Directory directory = FSDirectory.open(folder, NoLockFactory.INSTANCE);
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      for (String text : TEXTS) {
        List<IndexableField> fields = new ArrayList<>(rank.fields(ONE, text));
        for (String value : List.of(text, TEXTS.get(0))) {
          fields.addAll(SenseFields.of(MANY, value, TextField.TYPE_NOT_STORED, true));
        }
        writer.addDocument(fields);
      }
    }
  }

  /** A few synsets, with the bundled weights and the bundled vectors of their words. */
  private static void writeLexicon(Path folder) throws IOException {
    Lexicon bundled = Lexicons.inUserCache().bundled();
    Map<String, float[]> vectors = new TreeMap<>();
    try (RecordFiles records = new RecordFiles();
        Directory directory = FSDirectory.open(folder, NoLockFactory.INSTANCE)) {
      records.add(new Synset("vehicle-n", new int[] {1}, new int[0]), "it carries");
      records.add(new Synset("car-n", new int[] {0}, new int[] {0}), "it has four wheels");
      records.add(new Synset("buy-v", new int[0], new int[0]), "to get for money");
      for (int id = 0; id < SYNSETS.size(); id++) {
        for (String lemma : SYNSETS.get(id)) {
          List<Entry.Tie> ties =
              lemma.equals("buy") ? List.of(new Entry.Tie(Relation.ANTONYM, "sell", 0)) : List.of();
          records.add(
              "en", new Entry(lemma, true, List.of(new Sense(id, 1, Sense.ANY, false)), ties));
          vectors.put(lemma, bundled.vectors().vector(lemma));
        }
      }
      List.of("how", "do", "i", "a", "an")
          .forEach(word -> vectors.put(word, bundled.vectors().vector(word)));
      Map<String, Map<String, float[]>> tables =
          Map.of(
              LexiconFormat.VECTORS,
              vectors,
              LexiconFormat.QUESTION_VECTORS,
              Map.of("how", bundled.vectors().vector("why")));
      LexiconArchive archive = records.finish();
      for (String name : tables.keySet()) {
        try (IndexOutput out = directory.createOutput(name, IOContext.DEFAULT)) {
          WordVectors.write(tables.get(name), out);
        }
        archive.put(name, folder.resolve(name));
      }
      for (String model : List.of("sense.model", "duplicate.model")) {
        archive.put(model, bundled.file(model).orElseThrow());
      }
      archive.write(folder.resolve(LEXICON));
      IOUtils.deleteFiles(directory, tables.keySet());
    }
  }
}
