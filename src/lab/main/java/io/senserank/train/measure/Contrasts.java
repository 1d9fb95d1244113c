package io.senserank.train.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.senserank.similarity.measure.Comparison;
import io.senserank.train.measure.LossTerm.Group;
import io.senserank.train.text.LookAlikes;
import io.senserank.train.text.Rewordings;
import io.senserank.train.text.Sentence;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Generated examples: a question, a rewording of it, and a look-alike that asks something else.
 * Labelled sets have too few of these for a model to learn that one word can decide.
 */
final class Contrasts {
  private static final int LONGEST = 16;

  private Contrasts() {}

  /**
   * Contrasts in free wording and on many topics, model-written and model-labelled. A row has a
   * question, its rewording, a look-alike, and mostly that one's rewording. Every two of them are
   * an example, so that loose wording is no sign of a duplicate.
   */
  static List<Group> written(Comparison comparison) throws IOException {
    List<Group> contrasts = new ArrayList<>();
    URL file = Resources.getResource(Contrasts.class, "model-written.tsv");
    for (String line : Resources.readLines(file, UTF_8)) {
      String[] texts = line.split("\t", -1);
      Group row = new Group(new ArrayList<>(), new ArrayList<>());
      for (int first = 0; first < texts.length; first++) {
        PairFeatures features = new PairFeatures(comparison, texts[first]);
        for (int second = first + 1; second < texts.length; second++) {
          row.examples().add(features.of(texts[second]));
          row.targets().add(first / 2 == second / 2 ? 1.0 : 0.0);
        }
      }
      contrasts.add(row);
    }
    return contrasts;
  }

  /** Up to {@code eachKind} contrasts of each kind of look-alike, made from these English texts. */
  static List<Group> from(List<String> texts, Comparison comparison, int eachKind) {
    Random random = new Random(1);
    List<Sentence> sentences = new ArrayList<>();
    for (String text : texts) {
      Sentence sentence = Sentence.of(text, comparison.ofText());
      if (sentence.size() <= LONGEST) {
        sentences.add(sentence);
      }
    }
    Rewordings rewordings = new Rewordings(random);
    LookAlikes lookAlikes = new LookAlikes(sentences, random);
    List<Group> contrasts = new ArrayList<>();
    for (int kind = 0; kind < LookAlikes.KINDS; kind++) {
      Collections.shuffle(sentences, random);
      int wanted = contrasts.size() + eachKind;
      for (int i = 0; i < sentences.size() && contrasts.size() < wanted; i++) {
        Sentence question = sentences.get(i);
        Optional<Sentence> lookAlike = lookAlikes.make(kind, question);
        if (lookAlike.isPresent()) {
          PairFeatures features = new PairFeatures(comparison, question.text());
          // Half are reworded too, or the model would learn that only near copies deceive.
          Sentence shown =
              random.nextBoolean() ? lookAlike.get() : rewordings.reword(lookAlike.get());
          Example rewording = features.of(rewordings.reword(question).text());
          contrasts.add(
              new Group(List.of(rewording, features.of(shown.text())), List.of(1.0, 0.0)));
        }
      }
    }
    return contrasts;
  }
}
