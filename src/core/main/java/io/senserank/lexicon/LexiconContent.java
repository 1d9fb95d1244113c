package io.senserank.lexicon;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.lucene.store.OutputStreamDataOutput;
import org.apache.lucene.util.BytesRef;

/** The content of one of a lexicon's files, which can be written any number of times. */
public interface LexiconContent {
  /** Writes the bytes, and leaves the stream open. */
  void writeTo(OutputStream out) throws IOException;

  /** What a file holds when it is written. */
  static LexiconContent of(Path file) {
    return out -> Files.copy(file, out);
  }

  /** A lexicon's files by name, in today's format whatever its own. */
  static SortedMap<String, LexiconContent> filesOf(Lexicon lexicon) {
    SortedMap<String, LexiconContent> files = new TreeMap<>();
    for (String name : lexicon.manifest().checksums().keySet()) {
      files.put(name, of(lexicon.file(name).orElseThrow()));
    }
    if (!lexicon.manifest().hasRecords()) {
      convert(lexicon, files);
    }
    return files;
  }

  /** Formats 1 and 2 hold a Lucene index and its hash, and FSTs in their tables and vectors. */
  private static void convert(Lexicon lexicon, SortedMap<String, LexiconContent> files) {
    files.keySet().removeIf(name -> name.matches("_.*|segments.*|index\\.sha256"));
    files.replaceAll(
        (name, old) ->
            name.endsWith(LexiconFormat.TABLE) ? out -> lexicon.table(name).writeTo(out) : old);
    Map.of(
            LexiconFormat.VECTORS, Optional.of(lexicon.vectors()),
            LexiconFormat.QUESTION_VECTORS, lexicon.vectors().tuned(),
            LexiconFormat.IMPORTED_VECTORS, lexicon.importedVectors())
        .forEach(
            (name, vectors) ->
                vectors.ifPresent(
                    table ->
                        files.put(name, out -> table.copyTo(new OutputStreamDataOutput(out)))));
    files.put(LexiconFormat.SYNSETS, out -> writeSynsets(lexicon, new Records.Writer(out)));
    files.put(LexiconFormat.GLOSSES, out -> writeGlosses(lexicon, new Records.Writer(out)));
    files.put(LexiconFormat.ENTRIES, out -> writeEntries(lexicon, new Records.Writer(out)));
  }

  private static void writeSynsets(Lexicon lexicon, Records.Writer out) throws IOException {
    for (int id = 0, count = lexicon.synsetCount(); id < count; id++) {
      Synset synset = lexicon.synset(id);
      out.add(new BytesRef(synset.key()), synset.encode());
    }
  }

  private static void writeGlosses(Lexicon lexicon, Records.Writer out) {
    lexicon.forEachGloss((gloss, id) -> add("", new BytesRef(gloss), out));
  }

  private static void writeEntries(Lexicon lexicon, Records.Writer out) {
    lexicon.forEachEntry((language, entry) -> add(language, entry.encode(), out));
  }

  private static void add(String key, BytesRef value, Records.Writer out) {
    try {
      out.add(new BytesRef(key), value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
