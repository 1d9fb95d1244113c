package io.senserank.multistage.feature;

import static io.senserank.multistage.Written.UNIT;
import static io.senserank.multistage.Written.pair;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values worked out on paper. "the", "a", "car" and "dog" weigh 1, and every other word 2. */
class FeatureTest {
  private static final String DOGS_CHASE_CATS = "dogs/NNS/2/nsubj chase/VBP cats/NNS/2/obj";

  private final SentencePair staged =
      pair("the dog bought cars", "the dog purchases a car quickly");

  static void assertValue(SentencePair pair, Feature feature, double expected) {
    assertThat((double) pair.features().get(feature))
        .as(feature.label())
        .isCloseTo(expected, within(1e-2 * Math.min(1, Math.abs(expected)) + 1e-6));
  }

  @Test
  void stageOneAlignsEqualSpellingsAndCountsStopWords() {
    // {the, dog} of {the, dog, bought, cars, purchases, a, car, quickly}
    assertValue(staged, Feature.STAGE_1_JACCARD, 2 / 8.0);
    assertValue(staged, Feature.STAGE_1_TF_IDF, (2 + 2) / (5 + 8.0));
  }

  @Test
  void stageOneAlignsSynonymsOfSeveralWords() {
    assertValue(
        pair("railway station closes", "train depot opens"), Feature.STAGE_1_JACCARD, 1 / 3.0);
  }

  @Test
  void stageTwoAlignsLemmasWithoutStopWords() {
    // {dog, car} of {dog, car, buy, purchase, quickly}
    assertValue(staged, Feature.STAGE_2_JACCARD, 2 / 5.0);
    assertValue(staged, Feature.STAGE_2_TF_IDF, (2 + 2) / (4 + 6.0));
  }

  @Test
  void stageTwoDropsDiscourseMarkersAndTheDegreeOfAdjectives() {
    assertValue(
        pair("well/UH/3/discourse taller/JJR dog", "tall/JJ dog"), Feature.STAGE_2_JACCARD, 1);
  }

  @Test
  void stageThreeAlignsSynonyms() {
    assertValue(staged, Feature.STAGE_3_JACCARD, 3 / 4.0);
    assertValue(staged, Feature.STAGE_3_TF_IDF, (4 + 4) / (4 + 6.0));
  }

  @ParameterizedTest
  @CsvSource({
    "wrong, incorrect",
    "link, connect",
    "seller, vendor",
    "clear, clearly",
    "connect, connector",
    "pulsate, pulsation",
    "sinusoid, sinusoidal",
    "british, uk",
    "uk, London",
    "government, goverment"
  })
  void stageThreeHasThePapersExamples(String first, String second) {
    assertValue(pair(first, second), Feature.STAGE_2_JACCARD, 0);
    assertValue(pair(first, second), Feature.STAGE_3_JACCARD, 1);
  }

  @ParameterizedTest
  @CsvSource({"house, mouse", "2015, 2016", "London, France", "government, govermen"})
  void stageThreeLeavesOtherWordsApart(String first, String second) {
    assertValue(pair(first, second), Feature.STAGE_3_JACCARD, 0);
  }

  @Test
  void aRepeatedWordIsOneMemberWithTwiceTheWeight() {
    SentencePair pair = pair("dog dog piano", "dog");
    assertValue(pair, Feature.STAGE_2_JACCARD, 1 / 2.0);
    assertValue(pair, Feature.STAGE_2_TF_IDF, (2 + 1) / (4 + 1.0));
  }

  @Test
  void eachCosineSeesMoreInCommon() {
    // (dog 1, buy 2, car 1) and (dog 1, purchase 2, car 1, quickly 2)
    double lengths = Math.sqrt(6 * 10);
    assertValue(staged, Feature.COSINE_OF_WORDS, 1 / lengths);
    assertValue(staged, Feature.COSINE_OF_LEMMAS, 2 / lengths);
    assertValue(staged, Feature.COSINE_ALIGNED, 6 / lengths);
  }

  @Test
  void aNounPhraseCountsItsHeadAndHalfItsAttributes() {
    // From dog to cat is canine, carnivore, feline: 4 edges. Of three attributes two are matched.
    assertValue(
        pair("zorky/JJ/2/amod dog", "zorky/JJ/3/amod blivish/JJ/3/amod cat"),
        Feature.NOUN_PHRASES,
        1 / 5.0 + (2 / 3.0) / 2);
  }

  @Test
  void nounsThatWordNetLacksAreComparedByTheirLetters() {
    assertValue(pair("qwerx", "qwyrz"), Feature.NOUN_PHRASES, 1.5 * (1 - 2 / 5.0));
  }

  @Test
  void aNounPhraseWithoutAMatchLowersTheMean() {
    assertValue(pair("dog xxxx", "dog"), Feature.NOUN_PHRASES, (1.5 + 0 + 1.5) / 3);
  }

  @ParameterizedTest
  @CsvSource({
    "dogs/NNS/2/nsubj chase/VBP cats/NNS/2/obj, 2",
    "cats/NNS/3/nsubj:pass are/VBP/3/aux:pass chased/VBN by/IN/5/case dogs/NNS/3/obl, 2",
    "dogs/NNS/2/nsubj chase/VBP pianos/NNS/2/obj, 1.5",
    "cats/NNS/2/nsubj chase/VBP dogs/NNS/2/obj, 1",
    "cats/NNS/2/nsubj sleep/VBP, -1",
    "dogs cats, 0"
  })
  void verbNodesCountWhoDoesWhat(String other, double expected) {
    assertValue(pair(DOGS_CHASE_CATS, other), Feature.VERB_NODES, expected);
  }

  @Test
  void aSharedWordOutsideTheVerbNodesDoesNotCount() {
    assertValue(
        pair(
            "the/DT/2/det notebook/NN/6/nsubj of/IN/5/case my/PRP/5/nmod:poss mother/NN/2/nmod vanished/VBD",
            "my/PRP/2/nmod:poss mother/NN/3/nsubj cooks/VBZ amazing/JJ/3/xcomp"),
        Feature.VERB_NODES,
        -1);
  }

  @Test
  void unmatchedWordsWeighByTheirPartOfSpeech() {
    Feature feature = Feature.UNMATCHED_PARTS_OF_SPEECH;
    assertValue(pair("how is this/DT possible/JJ", "how is that/DT possible/JJ"), feature, 0);
    assertValue(pair("I love/VBP cats/NNS", "I love/VBP dogs/NNS"), feature, 2);
    assertValue(
        pair("7/CD purple/JJ dogs sleep/VBP", "dogs loudly/RB"), feature, 0.8 + 0.6 + 0.8 + 0.4);
  }

  @ParameterizedTest
  @CsvSource({
    "Nigeria/NNP/0/root/LOCATION, Russia/NNP/0/root/LOCATION, 2",
    "Russia/NNP/0/root/LOCATION, Russia/NNP/0/root/LOCATION, 0",
    "Bill/NNP/2/compound/PERSON Torn/NNP/0/root/PERSON, Mr/NNP Torn/NNP/0/root/PERSON, 0",
    "Bill/NNP/2/compound/PERSON Torn/NNP/0/root/PERSON, dog, 1",
    "british/JJ, UK/NNP/0/root/LOCATION, 0",
    "UK/NNP/0/root/LOCATION, London/NNP/0/root/LOCATION, 0"
  })
  void namesMatchExactlyInPartOrByCountry(String first, String second, int unmatched) {
    assertValue(pair(first, second), Feature.UNMATCHED_NAMES, unmatched);
  }

  @Test
  void theUnmatchedWordsHaveAMeanWeight() {
    assertValue(
        pair("dog piano", "car piano soup"), Feature.UNMATCHED_TF_IDF, UNIT * (1 + 1 + 2) / 3);
    assertValue(pair("dog", "dogs"), Feature.UNMATCHED_TF_IDF, 0);
  }
}
