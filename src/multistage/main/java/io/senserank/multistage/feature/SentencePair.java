package io.senserank.multistage.feature;

import io.senserank.multistage.feature.Concepts.Side;
import io.senserank.multistage.sentence.Overlap;
import io.senserank.multistage.sentence.Sentence;
import io.senserank.similarity.align.Alignment;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.word.Word;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Two sentences, aligned stage by stage, with every {@link Feature} measured on the way. */
public final class SentencePair {
  private final Map<Feature, Float> features = new EnumMap<>(Feature.class);
  private final Alignment alignment = new Alignment();
  private final Sentence first;
  private final Sentence second;
  private final Concepts concepts;

  /** Compares the two. */
  public SentencePair(Sentence first, Sentence second, Thresholds thresholds) {
    this.first = first;
    this.second = second;
    concepts = new Concepts(first, second);
    Vectors vectors = new Vectors(first.word(0).vector().length);
    measureUnaligned();

    align(Stage::paraphrases, allUnits(first), allUnits(second));
    measureOverlap(Feature.STAGE_1_JACCARD, Feature.STAGE_1_TF_IDF, first.all(), second.all());

    alignRest(Stage::lemmas);
    concepts.joinEqual(Word::lemma);
    measureOverlap(Feature.STAGE_2_JACCARD, Feature.STAGE_2_TF_IDF);

    alignRest(Stage::wordLists);
    measureOverlap(Feature.STAGE_3_JACCARD, Feature.STAGE_3_TF_IDF);
    // Before stage 4, to which names that the lexicon lacks may look alike.
    put(
        Feature.UNMATCHED_NAMES,
        Differences.names(concepts.first()) + Differences.names(concepts.second()));

    alignRest(Stage.vectors(vectors, thresholds.alignment()));
    measureOverlap(Feature.STAGE_4_JACCARD, Feature.STAGE_4_TF_IDF);

    put(Feature.COSINE_ALIGNED, cosine(concepts));
    put(Feature.COSINE_EXPANDED, Expansion.cosine(concepts, vectors, thresholds.expansion()));
    put(Feature.NOUN_PHRASES, NounPhrases.similarity(first, second));
    put(Feature.VERB_NODES, VerbNodes.agreement(concepts));
    measureDifferences();
  }

  /** The value of each {@link Feature}, in their order. */
  public float[] values() {
    float[] values = new float[Feature.COUNT];
    int next = 0;
    for (float value : features.values()) {
      values[next++] = value;
    }
    return values;
  }

  public Map<Feature, Float> features() {
    return features;
  }

  public Alignment alignment() {
    return alignment;
  }

  private void measureUnaligned() {
    Concepts unaligned = new Concepts(first, second);
    put(Feature.COSINE_OF_WORDS, cosine(unaligned));
    unaligned.joinEqual(Word::lemma);
    put(Feature.COSINE_OF_LEMMAS, cosine(unaligned));
  }

  private void alignRest(Stage stage) {
    align(stage, unmatched(concepts.first()), unmatched(concepts.second()));
  }

  private void align(Stage stage, int[] inFirst, int[] inSecond) {
    int earlierLinks = alignment.size();
    for (int i : inFirst) {
      for (int j : inSecond) {
        Stage.Link link = stage.link(first.term(i), second.term(j));
        if (link != null) {
          alignment.offer(first.span(i), second.span(j), link.reason(), link.strength(), 0);
        }
      }
    }
    alignment.settle();
    for (int link = earlierLinks; link < alignment.size(); link++) {
      concepts.joinSpans(alignment.querySpan(link), alignment.textSpan(link));
    }
  }

  private void measureOverlap(Feature jaccard, Feature tfIdf) {
    measureOverlap(jaccard, tfIdf, first.informative(), second.informative());
  }

  private void measureOverlap(Feature jaccard, Feature tfIdf, int[] inFirst, int[] inSecond) {
    float[] a = concepts.first().vector(inFirst);
    float[] b = concepts.second().vector(inSecond);
    put(jaccard, Overlap.jaccard(a, b));
    put(tfIdf, Overlap.tfIdf(a, b));
  }

  private void measureDifferences() {
    Side a = concepts.first();
    Side b = concepts.second();
    put(
        Feature.UNMATCHED_PARTS_OF_SPEECH,
        Differences.partsOfSpeech(a) + Differences.partsOfSpeech(b));
    put(
        Feature.UNMATCHED_TF_IDF,
        Differences.meanTfIdf(a.informativeVector(), b.informativeVector()));
  }

  private void put(Feature feature, float value) {
    features.put(feature, value);
  }

  private static float cosine(Concepts concepts) {
    return Overlap.cosine(
        concepts.first().informativeVector(), concepts.second().informativeVector());
  }

  private static int[] allUnits(Sentence sentence) {
    return IntStream.range(0, sentence.units()).toArray();
  }

  /** The informative words and the phrases that have no match yet. */
  private static int[] unmatched(Side side) {
    Sentence sentence = side.sentence();
    return IntStream.concat(
            IntStream.of(sentence.informative()).filter(token -> !side.isMatched(token)),
            IntStream.range(sentence.size(), sentence.units()))
        .toArray();
  }
}
