package io.senserank.multistage.feature;

import static io.senserank.multistage.feature.FeatureTest.assertValue;

import io.senserank.files.UserFile;
import io.senserank.importers.LexiconBuilder;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.multistage.Written;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The features that use PPDB and word2vec, on files small enough to work out on paper. */
class ImportedResourcesTest {
  /** The cosine of piano is 0.8 with soup, 0.65 with tulip and 0 with gravel. */
  private static final String WORD2VEC =
      """
      6 2
      piano 1 0
      soup 0.8 0.6
      tulip 0.65 -0.76
      gravel 0 1
      nigeria 1 0
      russia 1 0
      """;

  private static final String PPDB =
      "[NN] ||| gizmo ||| teapot ||| PPDB2.0Score=4.5 ||| 0-0 ||| Equivalence\n";

  private static Lexicon lexicon;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    List<UserFile> files =
        List.of(
            new UserFile(Files.writeString(folder.resolve("vectors.txt"), WORD2VEC)),
            new UserFile(Files.writeString(folder.resolve("ppdb.txt"), PPDB)));
    new LexiconBuilder(Written.BUNDLED, folder, false, line -> {}, line -> {})
        .build(List.of(), files, folder.resolve("lexicon"));
    lexicon = Lexicons.in(folder.resolve("cache")).open(folder.resolve("lexicon"));
  }

  @Test
  void stageOneAlignsParaphrases() {
    assertValue(pair("the gizmo", "a teapot"), Feature.STAGE_1_JACCARD, 1 / 3.0);
  }

  @Test
  void stageFourAlignsVectorsAboveTheThreshold() {
    SentencePair pair = pair("dog piano", "dog soup gravel");
    assertValue(pair, Feature.STAGE_3_JACCARD, 1 / 4.0);
    assertValue(pair, Feature.STAGE_4_JACCARD, 2 / 3.0);
    assertValue(pair, Feature.STAGE_4_TF_IDF, (3 + 3) / (3 + 5.0));
    assertValue(pair("piano", "tulip"), Feature.STAGE_4_JACCARD, 0);
  }

  @Test
  void twoNamesAreNotAlignedByTheirVectors() {
    assertValue(pair("Nigeria", "Russia"), Feature.STAGE_4_JACCARD, 0);
  }

  @Test
  void expansionAddsNearWordsAtTheirSourcesWeightTimesTheCosine() {
    // (piano 2, tulip 1.3, gravel 0) and (piano 1.3, tulip 2, gravel 2)
    SentencePair pair = pair("piano", "tulip gravel");
    assertValue(pair, Feature.COSINE_ALIGNED, 0);
    assertValue(pair, Feature.COSINE_EXPANDED, 5.2 / Math.sqrt(5.69 * 9.69));
  }

  private static SentencePair pair(String first, String second) {
    return Written.pair(first, second, lexicon, Thresholds.PUBLISHED);
  }
}
