package io.senserank.similarity.deep;

/** Embeds English texts. Thread-safe. */
public interface SentenceEncoder {
  /** A vector of unit length, always the same for one text. Of a long text it reads the opening. */
  float[] embed(String text);

  /** Supplies the encoder from another jar, through {@link java.util.ServiceLoader}. */
  interface AddOn {
    /**
     * The encoder, which is loaded at the first call.
     *
     * @throws IllegalArgumentException if it cannot run here; the message says what to do
     */
    SentenceEncoder load();
  }
}
