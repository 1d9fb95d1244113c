package io.senserank.lexicon;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.fst.ByteSequenceOutputs;
import org.apache.lucene.util.fst.BytesRefFSTEnum;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.Util;
import org.jspecify.annotations.Nullable;

/**
 * Maps a spelling to a few words, such as an inflected form to its lemmas. Each word is stored as
 * an edit of its key, so that words that inflect alike share their part of the FST. A lexicon holds
 * it as {@link Records} in the order of their keys, from which the FST is made. Thread-safe.
 */
public final class FormTable {
  /** Holds nothing. */
  public static final FormTable EMPTY = new FormTable(null);

  /** How many letters an edit may drop from the front of a key. */
  private static final int LONGEST_PREFIX = 4;

  private final @Nullable FST<BytesRef> edits;

  private FormTable(@Nullable FST<BytesRef> edits) {
    this.edits = edits;
  }

  /** Reads the records of a table, and compiles them in the heap. */
  public static FormTable read(Path file) {
    try (Records.Reader records = new Records.Reader(file)) {
      FSTCompiler<BytesRef> compiler =
          new FSTCompiler.Builder<>(FST.INPUT_TYPE.BYTE1, ByteSequenceOutputs.getSingleton())
              .build();
      IntsRefBuilder scratch = new IntsRefBuilder();
      while (records.next()) {
        compiler.add(Util.toIntsRef(records.key(), scratch), BytesRef.deepCopyOf(records.value()));
      }
      return new FormTable(FST.fromFSTReader(compiler.compile(), compiler.getFSTReader()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads what {@link #saveCompiled} wrote, which is quick. */
  static FormTable readCompiled(Path file) {
    try {
      return new FormTable(FST.read(file, ByteSequenceOutputs.getSingleton()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Saves the FST in the format of the Lucene that is running. */
  void saveCompiled(Path file) throws IOException {
    Objects.requireNonNull(edits, "an empty table").save(file);
  }

  /** Writes the table as records. */
  void writeTo(OutputStream out) throws IOException {
    Records.Writer records = new Records.Writer(out);
    BytesRefFSTEnum<BytesRef> rows =
        new BytesRefFSTEnum<>(Objects.requireNonNull(edits, "an empty table"));
    for (var row = rows.next(); row != null; row = rows.next()) {
      records.add(row.input, row.output);
    }
  }

  /** Writes a table of at least one key; no word holds a line break. */
  public static void write(Map<String, ? extends Collection<String>> table, Path file)
      throws IOException {
    SortedMap<BytesRef, BytesRef> sorted = new TreeMap<>();
    table.forEach(
        (key, words) -> {
          List<String> edits = words.stream().map(word -> edit(key, word)).toList();
          sorted.put(new BytesRef(key), new BytesRef(String.join("\n", edits)));
        });
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Records.Writer records = new Records.Writer(out);
      for (Map.Entry<BytesRef, BytesRef> row : sorted.entrySet()) {
        records.add(row.getKey(), row.getValue());
      }
    }
  }

  /** The words of a key, in the order in which they were written; none for an unknown key. */
  public List<String> get(String key) {
    BytesRef found;
    try {
      found = edits == null ? null : Util.get(edits, new BytesRef(key));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (found == null) {
      return List.of();
    }
    List<String> words = new ArrayList<>();
    for (String edit : found.utf8ToString().split("\n", -1)) {
      int end = key.length() - (edit.charAt(1) - '0');
      words.add(key.substring(edit.charAt(0) - '0', end) + edit.substring(2));
    }
    return words;
  }

  /** How many letters to drop from the key's front and end, and what to append then. */
  private static String edit(String key, String word) {
    int bestStart = 0;
    int mostKept = 0;
    for (int start = 0; start <= LONGEST_PREFIX; start++) {
      int kept = 0;
      while (kept < word.length()
          && start + kept < key.length()
          && key.charAt(start + kept) == word.charAt(kept)
          && !Character.isSurrogate(word.charAt(kept))) {
        kept++;
      }
      if (kept > mostKept) {
        bestStart = start;
        mostKept = kept;
      }
    }
    int dropped = key.length() - bestStart - mostKept;
    return "" + (char) ('0' + bestStart) + (char) ('0' + dropped) + word.substring(mostKept);
  }
}
