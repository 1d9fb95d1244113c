package io.senserank.encoder;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import java.util.List;
import java.util.stream.IntStream;

/** Embeds many texts at once. Those of equal length share a batch, so nothing is padded. */
final class MiniLmEncoder implements Encoder {
  private static final int MOST_PIECES = 256;

  /** Larger batches outgrow the processor's cache and run more slowly. */
  private static final int PIECES_PER_BATCH = 256;

  private final MiniLm model;

  MiniLmEncoder(MiniLm model) {
    this.model = model;
  }

  @Override
  public float[][] embed(List<String> texts) {
    long[][] inputs =
        texts.stream().map(text -> model.input(text, MOST_PIECES)).toArray(long[][]::new);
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

  private void embedBatch(List<Integer> batch, long[][] inputs, float[][] embeddings) {
    List<float[]> made = model.embed(Lists.transform(batch, text -> inputs[text]));
    for (int i = 0; i < batch.size(); i++) {
      embeddings[batch.get(i)] = made.get(i);
    }
  }

  @Override
  public List<String> vocabulary() {
    return model.vocabulary().stream().filter(piece -> !piece.matches("\\[.+]")).toList();
  }

  @Override
  public void close() {
    model.close();
  }
}
