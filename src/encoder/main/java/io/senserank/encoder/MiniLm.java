package io.senserank.encoder;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.lexicon.WordPieces;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.util.VectorUtil;

/**
 * Runs all-MiniLM-L6-v2 on ONNX Runtime. It cuts texts with {@link WordPieces}, since the tokenizer
 * library that comes with the model reports its use over the network. It runs inside Solr, and so
 * uses only what Solr and the plugin jar bring. Thread-safe.
 */
final class MiniLm implements AutoCloseable {
  private static final int DIMENSIONS = 384;

  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final Map<String, Integer> vocabulary = new LinkedHashMap<>();
  private final WordPieces pieces = new WordPieces(this::numberOf);
  private final OrtSession session;

  /** Loads the model of this name from the resources of {@code files}. */
  MiniLm(String model, ClassLoader files) throws IOException, OrtException {
    new ObjectMapper()
        .readTree(resource(model + "-tokenizer.json", files))
        .at("/model/vocab")
        .properties()
        .forEach(entry -> vocabulary.put(entry.getKey(), entry.getValue().intValue()));
    environment.setTelemetry(false);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // Texts run side by side instead, which scales better when they are short.
      options.setIntraOpNumThreads(1);
      session = environment.createSession(resource(model + ".onnx", files), options);
    }
    // The first run initialises classes, which Solr's security policy denies to the common pool.
    embed(List.of(input("", 2)));
  }

  private static byte[] resource(String name, ClassLoader files) throws IOException {
    try (InputStream in = files.getResourceAsStream(name)) {
      if (in == null) {
        throw new FileNotFoundException(name + " is missing");
      }
      return in.readAllBytes();
    }
  }

  Set<String> vocabulary() {
    return vocabulary.keySet();
  }

  private int numberOf(String piece) {
    return vocabulary.getOrDefault(piece, WordPieces.UNKNOWN);
  }

  /** The numbers of a text's first pieces, between the marks of its start and its end. */
  long[] input(String text, int mostPieces) {
    int[] cut = pieces.ofText(text);
    long[] input = new long[Math.min(cut.length + 2, mostPieces)];
    input[0] = numberOf("[CLS]");
    for (int i = 1; i < input.length - 1; i++) {
      input[i] = cut[i - 1] == WordPieces.UNKNOWN ? numberOf("[UNK]") : cut[i - 1];
    }
    input[input.length - 1] = numberOf("[SEP]");
    return input;
  }

  /** A vector of unit length for each input. All must have the same length. */
  List<float[]> embed(List<long[]> inputs) {
    long[] shape = {inputs.size(), inputs.get(0).length};
    long[] ids = inputs.stream().flatMapToLong(Arrays::stream).toArray();
    long[] ones = new long[ids.length];
    Arrays.fill(ones, 1);
    try (OnnxTensor words = tensor(ids, shape);
        OnnxTensor mask = tensor(ones, shape);
        OnnxTensor types = tensor(new long[ids.length], shape);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", words, "attention_mask", mask, "token_type_ids", types))) {
      FloatBuffer states = ((OnnxTensor) result.get(0)).getFloatBuffer();
      return inputs.stream().map(input -> meanOfNext(input.length, states)).toList();
    } catch (OrtException e) {
      throw new IllegalStateException("The sentence encoder failed", e);
    }
  }

  private OnnxTensor tensor(long[] values, long[] shape) throws OrtException {
    return OnnxTensor.createTensor(environment, LongBuffer.wrap(values), shape);
  }

  private static float[] meanOfNext(int count, FloatBuffer states) {
    float[] sum = new float[DIMENSIONS];
    float[] state = new float[DIMENSIONS];
    for (int i = 0; i < count; i++) {
      states.get(state);
      VectorUtil.add(sum, state);
    }
    return VectorUtil.l2normalize(sum);
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("Cannot close the sentence encoder", e);
    }
  }
}
