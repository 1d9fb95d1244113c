package io.senserank.importers.draft;

import java.io.Closeable;
import java.io.IOException;
import java.util.Comparator;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.BufferedChecksumIndexInput;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.OfflineSorter;
import org.jspecify.annotations.Nullable;

/** Takes any number of short records, then gives them back in the order of their bytes. */
final class SortedRecords implements Closeable {
  private static final int BUFFER_MEGABYTES = 64;

  private final Directory scratch;
  private final IndexOutput unsorted;
  private final OfflineSorter.ByteSequencesWriter writer;
  private OfflineSorter.@Nullable ByteSequencesReader reader;
  private @Nullable BytesRef current;

  SortedRecords(Directory scratch) throws IOException {
    this.scratch = scratch;
    unsorted = scratch.createTempOutput("records", "unsorted", IOContext.DEFAULT);
    writer = new OfflineSorter.ByteSequencesWriter(unsorted);
  }

  void add(byte[] record) throws IOException {
    writer.write(record);
  }

  /** Ends the adding, and moves to the first record. */
  void sort() throws IOException {
    CodecUtil.writeFooter(unsorted);
    writer.close();
    OfflineSorter sorter =
        new OfflineSorter(
            scratch,
            "records",
            Comparator.naturalOrder(),
            OfflineSorter.BufferSize.megabytes(BUFFER_MEGABYTES),
            OfflineSorter.MAX_TEMPFILES,
            -1,
            null,
            0);
    String sorted = sorter.sort(unsorted.getName());
    scratch.deleteFile(unsorted.getName());
    reader =
        new OfflineSorter.ByteSequencesReader(
            new BufferedChecksumIndexInput(scratch.openInput(sorted, IOContext.READONCE)), sorted);
    advance();
  }

  /** Valid until {@link #advance}; null after the last record. */
  @Nullable BytesRef current() {
    return current;
  }

  void advance() throws IOException {
    current = reader == null ? null : reader.next();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(writer, reader);
  }
}
