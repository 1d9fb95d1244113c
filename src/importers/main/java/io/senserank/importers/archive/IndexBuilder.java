package io.senserank.importers.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Manifest;
import io.senserank.lexicon.Sense;
import io.senserank.lexicon.Synset;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.lucene.codecs.lucene912.Lucene912Codec;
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
import org.apache.lucene.util.IOUtils;

/** Streams synsets, in the order of their ids, and then entries into a lexicon's Lucene index. */
public final class IndexBuilder implements Closeable {
  private final Path folder;
  private final Directory directory;
  private final IndexWriter writer;
  private final MessageDigest content = Manifest.sha256();
  private final SortedSet<String> languages = new TreeSet<>();

  public IndexBuilder() throws IOException {
    folder = Files.createTempDirectory("senserank-lexicon");
    directory = FSDirectory.open(folder, NoLockFactory.INSTANCE);
    // A log policy merges neighbouring segments only, which keeps document numbers as synset ids.
    LogByteSizeMergePolicy inOrder = new LogByteSizeMergePolicy();
    inOrder.setNoCFSRatio(0);
    writer =
        new IndexWriter(
            directory,
            new IndexWriterConfig()
                .setCodec(new Lucene912Codec(Lucene912Codec.Mode.BEST_COMPRESSION))
                .setMergePolicy(inOrder)
                .setMergeScheduler(new SerialMergeScheduler())
                .setUseCompoundFile(false)
                .setRAMBufferSizeMB(128)
                .setCommitOnClose(false));
  }

  public void add(Synset synset, String gloss) throws IOException {
    BytesRef encoded = synset.encode();
    content.update(encoded.bytes);
    writer.addDocument(
        List.of(
            new StringField(LexiconFormat.SYNSET_KEY, synset.key(), Field.Store.NO),
            new BinaryDocValuesField(LexiconFormat.SYNSET, encoded),
            new StoredField(LexiconFormat.GLOSS, gloss)));
  }

  public void add(String language, Entry entry) throws IOException {
    BytesRef encoded = entry.encode();
    languages.add(language);
    content.update(language.getBytes(UTF_8));
    content.update(encoded.bytes);
    List<Field> fields = new ArrayList<>();
    String lemma = LexiconFormat.lemmaTerm(language, entry.lemma());
    fields.add(new StringField(LexiconFormat.LEMMA, lemma, Field.Store.NO));
    fields.add(new BinaryDocValuesField(LexiconFormat.ENTRY, encoded));
    for (Sense sense : entry.senses()) {
      String term = LexiconFormat.senseTerm(language, sense.synset());
      fields.add(new StringField(LexiconFormat.SENSE, term, Field.Store.NO));
    }
    writer.addDocument(fields);
  }

  /** Ends the index. The archive reads its files, so write that before closing this. */
  public LexiconArchive finish() throws IOException {
    writer.forceMerge(1);
    writer.commit();
    LexiconArchive archive = new LexiconArchive(List.copyOf(languages));
    for (String name : directory.listAll()) {
      archive.put(name, folder.resolve(name));
    }
    byte[] hash = HexFormat.of().formatHex(content.digest()).getBytes(UTF_8);
    return archive.put(LexiconArchive.INDEX_HASH, hash);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(writer, directory, () -> IOUtils.rm(folder));
  }
}
