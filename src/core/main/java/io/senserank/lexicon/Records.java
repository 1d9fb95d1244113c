package io.senserank.lexicon;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.store.OutputStreamDataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * A file of keys and values, in a form that depends on no library. A record is the number of bytes
 * that its key shares with the key before it, then the rest of the key, then the value. The last
 * two each follow their length. Numbers take seven bits to a byte, lowest first (LEB128).
 */
public final class Records {
  private Records() {}

  /** Appends records to a stream, which the caller buffers and closes. */
  public static final class Writer {
    private final DataOutput out;
    private byte[] previous = {};

    /** Starts a file. */
    public Writer(OutputStream out) {
      this.out = new OutputStreamDataOutput(out);
    }

    /** Appends one record. */
    public void add(BytesRef key, BytesRef value) throws IOException {
      byte[] bytes = Arrays.copyOfRange(key.bytes, key.offset, key.offset + key.length);
      writeKey(previous, bytes, out);
      out.writeVInt(value.length);
      out.writeBytes(value.bytes, value.offset, value.length);
      previous = bytes;
    }
  }

  /** Reads records in order. The key and the value are valid until {@link #next}. */
  static final class Reader implements Closeable {
    private final InputStream stream;
    private final DataInput in;
    private final BytesRefBuilder key = new BytesRefBuilder();
    private final BytesRefBuilder value = new BytesRefBuilder();

    Reader(Path file) throws IOException {
      stream = new BufferedInputStream(Files.newInputStream(file), 1 << 16);
      in = new InputStreamDataInput(stream);
    }

    /** Moves to the next record, if there is one. */
    boolean next() throws IOException {
      stream.mark(1);
      if (stream.read() < 0) {
        return false;
      }
      stream.reset();
      readKey(in, key);
      readAfter(0, in, value);
      return true;
    }

    BytesRef key() {
      return key.get();
    }

    BytesRef value() {
      return value.get();
    }

    @Override
    public void close() throws IOException {
      stream.close();
    }
  }

  static void writeKey(byte[] previous, byte[] key, DataOutput out) throws IOException {
    int shared = Arrays.equals(previous, key) ? key.length : Arrays.mismatch(previous, key);
    out.writeVInt(shared);
    out.writeVInt(key.length - shared);
    out.writeBytes(key, shared, key.length - shared);
  }

  /** Replaces the previous key with the next. */
  static void readKey(DataInput in, BytesRefBuilder key) throws IOException {
    readAfter(in.readVInt(), in, key);
  }

  private static void readAfter(int kept, DataInput in, BytesRefBuilder bytes) throws IOException {
    int more = in.readVInt();
    bytes.grow(kept + more);
    in.readBytes(bytes.bytes(), kept, more);
    bytes.setLength(kept + more);
  }
}
