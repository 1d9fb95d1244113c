package io.senserank.encoder;

import static java.util.stream.Collectors.groupingBy;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import io.senserank.embedding.Encoder;
import io.senserank.lexicon.WordPieces;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.lucene.util.VectorUtil;

/**
 * Runs all-MiniLM-L6-v2 on ONNX Runtime. Texts of equal length share a batch, so nothing is padded.
 * It cuts texts with {@link WordPieces}, since the tokenizer library that comes with the model
 * reports its use over the network.
 */
final class MiniLmEncoder implements Encoder {
  private static final int MOST_PIECES = 256;

  /** Larger batches outgrow the processor's cache and run more slowly. */
  private static final int PIECES_PER_BATCH = 256;

  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final Object2IntMap<String> vocabulary = new Object2IntLinkedOpenHashMap<>();
  private final WordPieces pieces = new WordPieces(vocabulary::getInt);
  private final OrtSession session;

  MiniLmEncoder(String model, ClassLoader files) throws IOException, OrtException {
    vocabulary.defaultReturnValue(WordPieces.UNKNOWN);
    new ObjectMapper()
        .readTree(resource(model + "-tokenizer.json", files))
        .at("/model/vocab")
        .properties()
        .forEach(entry -> vocabulary.put(entry.getKey(), entry.getValue().intValue()));
    environment.setTelemetry(false);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // Batches run side by side instead, which scales better on short texts.
      options.setIntraOpNumThreads(1);
      session = environment.createSession(resource(model + ".onnx", files), options);
    }
  }

  @Override
  public float[][] embed(List<String> texts) {
    long[][] inputs = texts.stream().map(this::input).toArray(long[][]::new);
    float[][] embeddings = new float[inputs.length][];
    IntStream.range(0, inputs.length)
        .boxed()
        .collect(groupingBy(text -> inputs[text].length))
        .entrySet()
        .stream()
        .flatMap(
            same -> Lists.partition(same.getValue(), PIECES_PER_BATCH / same.getKey()).stream())
        .toList()
        .parallelStream()
        .forEach(batch -> embedBatch(batch, inputs, embeddings));
    return embeddings;
  }

  @Override
  public List<String> vocabulary() {
    return vocabulary.keySet().stream().filter(piece -> !piece.matches("\\[.+]")).toList();
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("Cannot close the sentence encoder", e);
    }
  }

  private long[] input(String text) {
    int[] cut = pieces.ofText(text);
    long[] input = new long[Math.min(cut.length + 2, MOST_PIECES)];
    input[0] = vocabulary.getInt("[CLS]");
    for (int i = 1; i < input.length - 1; i++) {
      input[i] = cut[i - 1] == WordPieces.UNKNOWN ? vocabulary.getInt("[UNK]") : cut[i - 1];
    }
    input[input.length - 1] = vocabulary.getInt("[SEP]");
    return input;
  }

  private void embedBatch(List<Integer> batch, long[][] inputs, float[][] embeddings) {
    int length = inputs[batch.get(0)].length;
    long[] shape = {batch.size(), length};
    long[] ids = batch.stream().flatMapToLong(text -> Arrays.stream(inputs[text])).toArray();
    long[] ones = new long[ids.length];
    Arrays.fill(ones, 1);
    try (OnnxTensor words = tensor(ids, shape);
        OnnxTensor mask = tensor(ones, shape);
        OnnxTensor types = tensor(new long[ids.length], shape);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", words, "attention_mask", mask, "token_type_ids", types))) {
      FloatBuffer states = ((OnnxTensor) result.get(0)).getFloatBuffer();
      batch.forEach(text -> embeddings[text] = meanOfNext(length, states));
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

  private static byte[] resource(String name, ClassLoader files) throws IOException {
    return Resources.toByteArray(Objects.requireNonNull(files.getResource(name), name));
  }
}
