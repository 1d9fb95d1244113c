package io.senserank.train.multistage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.senserank.files.Pair;
import io.senserank.files.WholeFile;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicons;
import io.senserank.multistage.Model;
import io.senserank.multistage.Regression;
import io.senserank.multistage.Scaling;
import io.senserank.multistage.Written;
import io.senserank.multistage.feature.Feature;
import io.senserank.multistage.feature.SentencePair;
import io.senserank.multistage.sentence.Reader;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import libsvm.svm;
import libsvm.svm_model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultistageTrainingTest {
  private static final Vocabulary ENGLISH = Vocabulary.of(Written.BUNDLED, "en");

  @Test
  void theRegressionPredictsWhatLibsvmDoes() {
    Random random = new Random(1);
    List<float[]> rows = Stream.generate(() -> randomFeatures(random)).limit(300).toList();
    double[] labels = rows.stream().mapToDouble(row -> 1 + 3 * row[0] * row[1]).toArray();
    Scaling scaling = Scaling.of(rows);
    svm_model plain = Svr.PUBLISHED.train(rows.stream().map(scaling::apply).toList(), labels);
    Regression fast = Svr.PUBLISHED.fit(rows, labels);
    for (int i = 0; i < 100; i++) {
      float[] row = randomFeatures(random);
      assertThat(5.0 * fast.score(row))
          .isCloseTo(svm.svm_predict(plain, Svr.nodes(scaling.apply(row))), within(1e-4));
    }
  }

  @Test
  void aLexiconsOwnModelFollowsItsLabelsInsteadOfTheShippedOnes(@TempDir Path folder)
      throws IOException {
    // Labels that no shipped model would agree with: the unrelated texts are the good pairs.
    List<Pair> pairs =
        IntStream.range(0, 60)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? pair("buy " + i + " cars", "bought " + i + " cars", 0)
                        : pair("buy " + i + " cars", "boil an egg", 1))
            .toList();
    StringWriter report = new StringWriter();
    Model fitted =
        new MultistageTraining(ENGLISH, Written.FLAT, pairs).fit(new PrintWriter(report));
    assertThat(report.toString()).contains("12 development pairs", "C=", "syntax");

    WholeFile.write(folder.resolve("model"), fitted::write);
    LexiconArchive.copyOf(Written.BUNDLED)
        .put(Model.FILE, folder.resolve("model"))
        .write(folder.resolve("lexicon"));
    Model own = Model.of(Lexicons.in(folder.resolve("cache")).open(folder.resolve("lexicon")));
    assertThat(score(own, "boil an egg"))
        .isEqualTo(score(fitted, "boil an egg"))
        .isGreaterThan(0.8f);
    assertThat(score(own, "bought 99 cars")).isLessThan(0.2f);
    assertThat(score(Model.of(Written.BUNDLED), "bought 99 cars")).isGreaterThan(0.8f);
  }

  @Test
  void pairsThatTeachNothingAreRefused() {
    assertRefused(Collections.nCopies(10, pair("dog", "cat", 1)), "there are 10");
    assertRefused(Collections.nCopies(60, pair("dog ".repeat(99), "cat", 1)), "there are 0");
    assertRefused(Collections.nCopies(60, pair("dog", "cat", 1)), "every pair has the label 1");
  }

  private static void assertRefused(List<Pair> pairs, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new MultistageTraining(ENGLISH, Written.FLAT, pairs))
        .withMessageContaining(message);
  }

  private static float score(Model model, String text) {
    Reader reader = new Reader(ENGLISH, Written.FLAT, model.idf());
    SentencePair pair =
        new SentencePair(
            reader.read(passage("buy 99 cars")), reader.read(passage(text)), model.thresholds());
    return model.regression().score(pair.values());
  }

  private static Passage passage(String text) {
    return Passage.allOf(StoredText.of(text), ENGLISH).get(0);
  }

  private static Pair pair(String first, String second, double label) {
    return new Pair(first, second, OptionalDouble.of(label), 1);
  }

  private static float[] randomFeatures(Random random) {
    float[] features = new float[Feature.COUNT];
    for (int i = 0; i < features.length; i++) {
      features[i] = random.nextFloat();
    }
    return features;
  }
}
