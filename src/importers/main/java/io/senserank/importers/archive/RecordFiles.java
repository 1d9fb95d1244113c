package io.senserank.importers.archive;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Records;
import io.senserank.lexicon.Synset;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/** Streams synsets, in the order of their ids, and entries into a lexicon's files of records. */
public final class RecordFiles implements Closeable {
  private final Path folder = Files.createTempDirectory("senserank-lexicon");
  private final Map<String, OutputStream> streams = new HashMap<>();
  private final SortedSet<String> languages = new TreeSet<>();
  private final Records.Writer synsets;
  private final Records.Writer glosses;
  private final Records.Writer entries;

  /** Starts empty files in a temporary folder. */
  public RecordFiles() throws IOException {
    synsets = create(LexiconFormat.SYNSETS);
    glosses = create(LexiconFormat.GLOSSES);
    entries = create(LexiconFormat.ENTRIES);
  }

  private Records.Writer create(String name) throws IOException {
    OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)));
    streams.put(name, out);
    return new Records.Writer(out);
  }

  /** Adds the synset with the next id. */
  public void add(Synset synset, String gloss) throws IOException {
    synsets.add(new BytesRef(synset.key()), synset.encode());
    glosses.add(new BytesRef(), new BytesRef(gloss));
  }

  /** Adds the only entry of a lemma. */
  public void add(String language, Entry entry) throws IOException {
    languages.add(language);
    entries.add(new BytesRef(language), entry.encode());
  }

  /** Ends the files. The archive reads them, so write that before closing this. */
  public LexiconArchive finish() throws IOException {
    IOUtils.close(streams.values());
    LexiconArchive archive = new LexiconArchive(List.copyOf(languages));
    streams.keySet().forEach(name -> archive.put(name, folder.resolve(name)));
    return archive;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(() -> IOUtils.close(streams.values()), () -> IOUtils.rm(folder));
  }
}
