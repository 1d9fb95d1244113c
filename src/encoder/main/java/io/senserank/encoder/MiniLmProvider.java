package io.senserank.encoder;

import ai.onnxruntime.OrtException;
import io.senserank.embedding.Encoder;
import java.io.IOException;

/** Offers all-MiniLM-L6-v2 to {@link java.util.ServiceLoader}. */
public final class MiniLmProvider implements Encoder.Provider {
  @Override
  public Encoder open(String model, ClassLoader files) {
    try {
      return new MiniLmEncoder(new MiniLm(model, files));
    } catch (IOException | OrtException e) {
      throw new IllegalStateException("Cannot load the sentence encoder " + model, e);
    }
  }
}
