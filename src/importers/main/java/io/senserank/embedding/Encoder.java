package io.senserank.embedding;

import java.util.List;

/**
 * The neural sentence encoder all-MiniLM-L6-v2: the teacher of the word vectors, and the dense peer
 * in benchmarks. Only a build with the Maven profile {@code encoder} has it. Safe for use by many
 * threads.
 */
public interface Encoder extends AutoCloseable {
  /** The number of components of an embedding. */
  int DIMENSIONS = 384;

  /** The model with 8-bit weights: the faster one. */
  static Encoder quantised() {
    return EncoderAddOn.open(EncoderAddOn.QUANTISED);
  }

  /** The model with 32-bit weights. */
  static Encoder full() {
    return EncoderAddOn.open(EncoderAddOn.FULL);
  }

  /** One embedding of unit length for each text, in order, from its first 256 word pieces. */
  float[][] embed(List<String> texts);

  /** The word pieces that the model reads, commonest first within each script. */
  List<String> vocabulary();

  @Override
  void close();

  /** The service through which the optional implementation is found. */
  interface Provider {
    /** Loads the model of this name from the resources of {@code files}. */
    Encoder open(String model, ClassLoader files);
  }
}
