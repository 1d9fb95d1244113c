package io.senserank.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.BytesRef;

/**
 * Turns a lexicon's records into what is searched, with the Lucene that is running: one segment of
 * synsets and then entries, and an FST for each table of forms.
 */
final class LexiconIndex {
  /** Indexed: a synset's key, such as {@code 02084071-n}. */
  static final String SYNSET_KEY = "synset";

  /** Binary doc value: {@link Synset#encode}. */
  static final String SYNSET = "neighbours";

  /** Stored: a synset's definition. */
  static final String GLOSS = "gloss";

  /** Indexed: {@link LexiconFormat#lemmaTerm}. */
  static final String LEMMA = "lemma";

  /** Indexed: {@link #senseTerm} for each sense of a lemma. */
  static final String SENSE = "sense";

  /** Binary doc value: {@link Entry#encode}. */
  static final String ENTRY = "entry";

  /** Holds the English lexicon in one flush, and leaves a 512 MB Solr room to work. */
  private static final int BUFFER_MEGABYTES = 48;

  private LexiconIndex() {}

  /** The term that finds the lemmas that a synset has in a language. */
  static String senseTerm(String language, int synset) {
    return language + ':' + synset;
  }

  /** Whether the index is made from this file of a lexicon. */
  static boolean isSource(String name) {
    return name.endsWith(LexiconFormat.RECORDS) || name.endsWith(LexiconFormat.TABLE);
  }

  /** Writes the index of the files in {@code unpacked} into the empty folder {@code target}. */
  static void write(Manifest manifest, Path unpacked, Path target) throws IOException {
    // A log policy merges neighbouring segments only, which keeps document numbers as synset ids.
    LogByteSizeMergePolicy inOrder = new LogByteSizeMergePolicy();
    inOrder.setNoCFSRatio(0);
    IndexWriterConfig config =
        new IndexWriterConfig()
            .setMergePolicy(inOrder)
            .setMergeScheduler(new SerialMergeScheduler())
            .setUseCompoundFile(false)
            .setRAMBufferSizeMB(BUFFER_MEGABYTES)
            .setCommitOnClose(false);
    try (Directory directory = FSDirectory.open(target, NoLockFactory.INSTANCE);
        IndexWriter writer = new IndexWriter(directory, config)) {
      addSynsets(unpacked, writer);
      addEntries(unpacked, writer);
      writer.forceMerge(1);
      writer.commit();
    }
    for (String name : manifest.checksums().keySet()) {
      if (name.endsWith(LexiconFormat.TABLE)) {
        FormTable.read(unpacked.resolve(name)).saveCompiled(target.resolve(name));
      }
    }
  }

  private static void addSynsets(Path unpacked, IndexWriter writer) throws IOException {
    try (Records.Reader synsets = new Records.Reader(unpacked.resolve(LexiconFormat.SYNSETS));
        Records.Reader glosses = new Records.Reader(unpacked.resolve(LexiconFormat.GLOSSES))) {
      while (synsets.next() && glosses.next()) {
        writer.addDocument(
            List.of(
                new StringField(SYNSET_KEY, synsets.key(), Field.Store.NO),
                new BinaryDocValuesField(SYNSET, synsets.value()),
                new StoredField(GLOSS, glosses.value().utf8ToString())));
      }
    }
  }

  private static void addEntries(Path unpacked, IndexWriter writer) throws IOException {
    try (Records.Reader entries = new Records.Reader(unpacked.resolve(LexiconFormat.ENTRIES))) {
      while (entries.next()) {
        String language = entries.key().utf8ToString();
        Entry entry = Entry.decode(entries.value());
        List<Field> fields = new ArrayList<>();
        fields.add(keyword(LEMMA, LexiconFormat.lemmaTerm(language, entry.lemma())));
        fields.add(new BinaryDocValuesField(ENTRY, entries.value()));
        for (Sense sense : entry.senses()) {
          fields.add(keyword(SENSE, senseTerm(language, sense.synset())));
        }
        writer.addDocument(fields);
      }
    }
  }

  /** A term that is given as bytes is indexed without a token stream, which is quicker. */
  private static Field keyword(String field, String term) {
    return new StringField(field, new BytesRef(term), Field.Store.NO);
  }
}
