package io.senserank.importers.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.archive.RecordFiles;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon's entries with additions, which wait on disk. A record is the entry's term, a zero, a
 * serial number that keeps the order of the files, and the addition.
 */
final class EntryDraft {
  private final Lexicon base;
  private final SortedRecords additions;
  private long serial;

  EntryDraft(Lexicon base, SortedRecords additions) {
    this.base = base;
    this.additions = additions;
  }

  void add(String language, Entry addition) throws IOException {
    byte[] term = LexiconFormat.lemmaTerm(language, addition.lemma()).getBytes(UTF_8);
    byte[] entry = addition.encode().bytes;
    ByteBuffer record = ByteBuffer.allocate(term.length + 1 + Long.BYTES + entry.length);
    additions.add(record.put(term).put((byte) 0).putLong(serial++).put(entry).array());
  }

  /** Walks the old entries and the additions side by side. */
  void writeTo(RecordFiles records) throws IOException {
    additions.sort();
    EntryMerger merger = new EntryMerger(base);
    base.forEachEntry(
        (language, old) ->
            Uncheck.run(
                () -> {
                  BytesRef term = new BytesRef(LexiconFormat.lemmaTerm(language, old.lemma()));
                  writeNewEntries(term, merger, records);
                  List<Entry> added = take(term);
                  records.add(language, added.isEmpty() ? old : merger.merge(language, old, added));
                }));
    writeNewEntries(null, merger, records);
  }

  private void writeNewEntries(@Nullable BytesRef before, EntryMerger merger, RecordFiles records)
      throws IOException {
    for (BytesRef record; (record = additions.current()) != null; ) {
      BytesRef term = BytesRef.deepCopyOf(termOf(record));
      if (before != null && term.compareTo(before) >= 0) {
        return;
      }
      String language = term.utf8ToString().split(":", 2)[0];
      List<Entry> added = take(term);
      Entry empty = new Entry(added.get(0).lemma(), false, List.of(), List.of());
      records.add(language, merger.merge(language, empty, added));
    }
  }

  private List<Entry> take(BytesRef term) throws IOException {
    List<Entry> taken = new ArrayList<>();
    int header = term.length + 1 + Long.BYTES;
    for (BytesRef record;
        (record = additions.current()) != null && termOf(record).bytesEquals(term);
        additions.advance()) {
      taken.add(
          Entry.decode(new BytesRef(record.bytes, record.offset + header, record.length - header)));
    }
    return taken;
  }

  private static BytesRef termOf(BytesRef record) {
    int length = 0;
    while (record.bytes[record.offset + length] != 0) {
      length++;
    }
    return new BytesRef(record.bytes, record.offset, length);
  }
}
