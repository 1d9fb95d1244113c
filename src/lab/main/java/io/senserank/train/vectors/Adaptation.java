package io.senserank.train.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.ModelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Fits a lexicon's word vectors to a user's own texts, with no labels. */
public final class Adaptation {
  /** The most posts to fit to, unless the user names another number. */
  public static final int USUAL_SAMPLE = 200_000;

  /** An empty file in an adapted lexicon, so that a second run does not blend its measure again. */
  private static final String MARK = "adapted";

  private static final int MOST_NEW_WORDS = 20_000;
  private static final int TARGET_PASSES = 10;
  private static final int NEIGHBOUR_PASSES = 3;

  /** The encoder reads only the start of a long text, so the sum must not cover more. */
  private static final int MOST_CHARACTERS = 600;

  /**
   * What a run did. An agreement is the mean cosine between a text's summed vectors and the
   * encoder's projected embedding, over the texts that were fitted on.
   *
   * @param embedding the time that the encoder took
   */
  public record Report(
      int texts, int newWords, double agreementBefore, double agreementAfter, Duration embedding) {}

  private Adaptation() {}

  /** Writes a copy of the lexicon, fitted to at most {@code sampleSize} of the posts. */
  public static Report run(
      Lexicon lexicon, List<Post> posts, int sampleSize, Encoder encoder, Path out)
      throws IOException {
    List<String> sample = sample(posts, sampleSize);
    Map<String, float[]> rows = lexicon.vectors().table();
    Projection projection = Projection.storedIn(rows);
    long start = System.nanoTime();
    float[][] embeddings = Embeddings.of(sample, encoder);
    Duration embedding = Duration.ofNanos(System.nanoTime() - start);

    VectorTable table = new VectorTable(rows);
    List<List<String>> words = sample.stream().map(VectorTable::wordsOf).toList();
    Multiset<String> counts = Multisets.copyHighestCountFirst(WordCounts.of(words.stream()));
    int newWords = addRepeatedWords(counts, table);
    VectorFit fit =
        new VectorFit(
            table, words.stream().map(table::bagOf).toList(), projection.apply(embeddings));
    double before = fit.agreement();
    fit.approachTargets(TARGET_PASSES);
    fit.orderNeighbours(NEIGHBOUR_PASSES);
    write(lexicon, table, projection, out);
    return new Report(sample.size(), newWords, before, fit.agreement(), embedding);
  }

  private static List<String> sample(List<Post> posts, int size) {
    List<Post> shuffled = new ArrayList<>(new LinkedHashSet<>(posts));
    Collections.shuffle(shuffled, new Random(1));
    List<String> sample =
        shuffled.stream()
            .map(Adaptation::textsOf)
            .filter(texts -> !texts.isEmpty())
            .limit(size)
            .flatMap(List::stream)
            .distinct()
            .toList();
    if (sample.isEmpty()) {
      throw new IllegalArgumentException("there is no text with a word in it to adapt to");
    }
    return sample;
  }

  /** A post's title and body are summed apart, so each is a text to fit to. */
  private static List<String> textsOf(Post post) {
    return Stream.of(post.title(), post.body())
        .map(Adaptation::opening)
        .filter(text -> text.codePoints().anyMatch(Character::isLetter))
        .toList();
  }

  private static String opening(String text) {
    if (text.length() <= MOST_CHARACTERS) {
      return text;
    }
    int space = text.lastIndexOf(' ', MOST_CHARACTERS);
    return text.substring(0, space > 0 ? space : MOST_CHARACTERS);
  }

  /** Gives jargon rows of its own, which start as the sum of its pieces. */
  private static int addRepeatedWords(Multiset<String> commonestFirst, VectorTable table) {
    List<String> words =
        commonestFirst.elementSet().stream()
            .filter(word -> commonestFirst.count(word) > 1 && table.isInPieces(word))
            .limit(MOST_NEW_WORDS)
            .toList();
    List<float[]> sums = words.stream().map(table::vector).toList();
    for (int i = 0; i < words.size(); i++) {
      table.add(words.get(i), sums.get(i));
    }
    return words.size();
  }

  private static void write(Lexicon lexicon, VectorTable table, Projection projection, Path out)
      throws IOException {
    LexiconArchive archive =
        LexiconArchive.copyOf(lexicon)
            .put(LexiconFormat.VECTORS, table.encode(projection))
            .remove(LexiconFormat.QUESTION_VECTORS);
    if (lexicon.file(MARK).isEmpty()) {
      String blend = ModelFile.encode(CosineBlend.of(LearnedMeasure.of(Measures.SENSE, lexicon)));
      archive.put(ModelFile.nameOf(Measures.SENSE), blend.getBytes(UTF_8)).put(MARK, new byte[0]);
    }
    archive.write(out);
  }
}
