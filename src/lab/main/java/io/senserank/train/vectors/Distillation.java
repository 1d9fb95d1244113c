package io.senserank.train.vectors;

import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.WordPieces;
import io.senserank.train.text.QuestionGenerator;
import io.senserank.train.vectors.VectorTable.Bag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a table of word vectors from nothing but an encoder and texts. */
public final class Distillation {
  /** Keeps the file under 16 MB. */
  private static final int MOST_ROWS = 59_000;

  private static final int PROJECTION_SAMPLE = 50_000;
  private static final int QUESTIONS_PER_CACHED_FILE = 100_000;
  private static final int COMMON_WORDS = 10_000;
  private static final int TARGET_PASSES = 5;
  private static final int NEIGHBOUR_PASSES = 2;

  /** A word that is rare enough to lack a piece of its own starts heavier than one that has. */
  private static final float WHOLE_WORD_WEIGHT = 1.3f;

  private final Encoder encoder;
  private final Path cache;

  /** Keeps the encoder's embeddings in the folder {@code cache}, for the next run. */
  public Distillation(Encoder encoder, Path cache) {
    this.encoder = encoder;
    this.cache = cache;
  }

  /**
   * Fits the vectors and writes them.
   *
   * @param sources the texts, in one list for each kind
   * @param questions how many questions to generate from them and to fit on as well
   * @return the mean cosine between a text's summed vectors and the encoder's projected embedding
   */
  public double run(List<List<String>> sources, int questions, Path out) throws IOException {
    List<List<String>> all = new ArrayList<>(sources);
    all.addAll(Lists.partition(generate(sources, questions), QUESTIONS_PER_CACHED_FILE));
    List<float[]> embeddings = new ArrayList<>();
    for (List<String> texts : all) {
      Collections.addAll(embeddings, Embeddings.cached(texts, encoder, cache));
    }
    Projection projection = Projection.fit(sample(embeddings));
    float[][] targets = projection.apply(embeddings.toArray(float[][]::new));
    embeddings.clear();

    List<String> words = WordCounts.widespreadFirst(sources);
    VectorTable table = firstTable(words, projection);
    List<Bag> bags =
        all.stream().flatMap(List::stream).map(VectorTable::wordsOf).map(table::bagOf).toList();
    VectorFit fit = new VectorFit(table, bags, targets);
    fit.approachTargets(TARGET_PASSES);
    fit.orderNeighbours(NEIGHBOUR_PASSES);
    table.scaleTo(1, words.stream().limit(COMMON_WORDS).toList());
    WholeFile.write(out, stream -> stream.write(table.encode(projection)));
    return fit.agreement();
  }

  /** The encoder's pieces, then the words that they split, each as it embeds them alone. */
  private VectorTable firstTable(List<String> words, Projection projection) throws IOException {
    VectorTable table = new VectorTable(Map.of());
    addRows(encoder.vocabulary(), 1, projection, table);
    List<String> split =
        words.stream().filter(table::isInPieces).limit(MOST_ROWS - table.size()).toList();
    addRows(split, WHOLE_WORD_WEIGHT, projection, table);
    return table;
  }

  private void addRows(
      List<String> spellings, float weight, Projection projection, VectorTable table)
      throws IOException {
    List<String> bare = Lists.transform(spellings, s -> s.replace(WordPieces.CONTINUATION, ""));
    float[][] rows = projection.apply(Embeddings.cached(bare, encoder, cache));
    for (int i = 0; i < rows.length; i++) {
      Floats.scale(rows[i], weight);
      table.add(spellings.get(i), rows[i]);
    }
  }

  private static List<String> generate(List<List<String>> sources, int count) throws IOException {
    if (count == 0) {
      return List.of();
    }
    var generator = new QuestionGenerator(sources.stream().flatMap(List::stream).toList());
    return Stream.generate(generator::next).limit(count).toList();
  }

  private static float[][] sample(List<float[]> embeddings) {
    int step = 1 + embeddings.size() / PROJECTION_SAMPLE;
    return IntStream.iterate(0, i -> i < embeddings.size(), i -> i + step)
        .mapToObj(embeddings::get)
        .toArray(float[][]::new);
  }
}
