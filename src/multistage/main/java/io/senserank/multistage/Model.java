package io.senserank.multistage;

import io.senserank.lexicon.Lexicon;
import io.senserank.multistage.feature.Thresholds;
import io.senserank.multistage.sentence.Idf;
import java.io.BufferedInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** All that is fitted. */
public record Model(Idf idf, Thresholds thresholds, Regression regression) {
  /** Its name in a lexicon, and in the add-on. */
  public static final String FILE = "multistage.model";

  private static final String FORMAT = "SenseRank multistage 1";

  /** The lexicon's own model if it has one, or else the shipped one. */
  public static Model of(Lexicon lexicon) {
    Optional<Path> own = lexicon.file(FILE);
    try (InputStream in =
        own.isPresent()
            ? Files.newInputStream(own.get())
            : Objects.requireNonNull(Model.class.getResourceAsStream(FILE), FILE)) {
      return read(new DataInputStream(new BufferedInputStream(in)));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + FILE, e);
    }
  }

  /** Writes the content of a {@link #FILE}, and leaves the stream open. */
  public void write(OutputStream stream) throws IOException {
    DataOutputStream out = new DataOutputStream(stream);
    out.writeUTF(FORMAT);
    idf.write(out);
    out.writeFloat(thresholds.alignment());
    out.writeFloat(thresholds.expansion());
    regression.write(out);
    out.flush();
  }

  private static Model read(DataInput in) throws IOException {
    if (!in.readUTF().equals(FORMAT)) {
      throw new IllegalArgumentException(
          "the lexicon's " + FILE + " is not of this release: run 'senserank train' again");
    }
    return new Model(
        Idf.read(in), new Thresholds(in.readFloat(), in.readFloat()), Regression.read(in));
  }

  static void writeFloats(float[] values, DataOutput out) throws IOException {
    out.writeInt(values.length);
    for (float value : values) {
      out.writeFloat(value);
    }
  }

  static float[] readFloats(DataInput in) throws IOException {
    float[] values = new float[in.readInt()];
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readFloat();
    }
    return values;
  }
}
