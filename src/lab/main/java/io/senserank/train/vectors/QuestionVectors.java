package io.senserank.train.vectors;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.senserank.embedding.Encoder;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.train.measure.TrainingData;
import io.senserank.train.vectors.VectorTable.Bag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Fits the commonest rows again on real questions, with no labels: open text holds few, and does
 * not show which of their words matter. The rows get a file of their own, since Quora's terms
 * restrict them.
 */
public final class QuestionVectors {
  /** More rows add to the jar, and nothing to the ranking of held-out questions. */
  private static final int ROWS = 8000;

  private static final int PASSES = 3;

  private QuestionVectors() {}

  /** Writes {@link LexiconFormat#QUESTION_VECTORS} to a folder, from Quora's training texts. */
  public static void fit(Path data, Lexicon lexicon, Encoder encoder, Path folder)
      throws IOException {
    List<String> texts =
        TrainingData.questions(data).stream()
            .flatMap(pair -> List.of(pair.first(), pair.second()).stream())
            .distinct()
            .toList();
    fit(texts, lexicon, encoder, folder.resolve(LexiconFormat.QUESTION_VECTORS));
  }

  static void fit(List<String> texts, Lexicon lexicon, Encoder encoder, Path file)
      throws IOException {
    Map<String, float[]> rows = Variants.untuned(lexicon).vectors().table();
    VectorTable table = new VectorTable(rows);
    List<Bag> bags = texts.stream().map(VectorTable::wordsOf).map(table::bagOf).toList();
    float[][] targets = Projection.storedIn(rows).apply(Embeddings.of(texts, encoder));
    new VectorFit(table, bags, targets).orderNeighbours(PASSES);

    List<String> spellings = List.copyOf(rows.keySet());
    Multiset<String> uses = HashMultiset.create();
    bags.forEach(bag -> bag.rows.forEach(row -> uses.add(spellings.get(row))));
    Set<String> commonest =
        spellings.stream()
            .filter(uses::contains)
            .sorted(Comparator.comparingInt(uses::count).reversed())
            .limit(ROWS)
            .collect(Collectors.toSet());
    rows.keySet().retainAll(commonest);
    WholeFile.write(file, out -> out.write(VectorTable.encode(rows)));
  }
}
