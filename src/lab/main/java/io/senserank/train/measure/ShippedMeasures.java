package io.senserank.train.measure;

import com.google.common.collect.Sets;
import io.senserank.SenseRank;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.ModelFile;
import io.senserank.train.measure.LossTerm.Group;
import io.senserank.train.measure.MeasureFit.Restraint;
import io.senserank.train.vectors.Variants;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The recipes of the shipped weights. Their constants were chosen on held-out parts of the training
 * files, for {@code sense} by leaving out one kind of text at a time.
 */
public final class ShippedMeasures {
  /** Moves 0.5 from even odds to where few flags in held-out searches were wrong. */
  private static final double CAUTION = 2.2;

  /**
   * Pairs and contrasts are chosen to be hard: their duplicates are loosely worded, and the others
   * near copies. In a search it is the other way round, and this gives likeness its say back.
   */
  private static final float LIKENESS = 4;

  /** Leaves 85 in 100 flags right in held-out searches. */
  private static final float NEUTRAL_LIKENESS = 0.775f;

  /**
   * Set, not fitted. The only examples of reversed roles are near copies, which word order alone
   * tells apart, so a fit would let "PDF to Word" stand for "Word to PDF" in any looser wording.
   */
  private static final float REVERSAL_PENALTY = 0.5f;

  /**
   * A sharp loss for searches draws all scores toward the middle. This spreads them to fit the
   * training grades again, and changes no order.
   */
  private static final float SPREAD = 1.4f;

  private ShippedMeasures() {}

  /** Fits both measures, with and without restricted data, and writes their files to a folder. */
  public static void fit(Path data, Lexicon lexicon, Path folder) throws IOException {
    SenseRank rank = SenseRank.of(lexicon);
    TrainingData material = TrainingData.read(data, rank, false);
    write(sense(material), Measures.SENSE, folder);
    write(duplicate(material, data, rank), Measures.DUPLICATE, folder);

    // Searches among graded sentences are too easy for a sharper loss.
    LearnedMeasure open =
        sense(TrainingData.read(data, SenseRank.of(Variants.untuned(lexicon)), true), 1);
    write(open, ModelFile.UNRESTRICTED + Measures.SENSE, folder);
    write(SenseAsVerdict.of(open), ModelFile.UNRESTRICTED + Measures.DUPLICATE, folder);
  }

  static LearnedMeasure sense(TrainingData material) {
    return sense(material, 2).times(SPREAD);
  }

  /** Does without the residue, which would slow it by a tenth and ranks no better. */
  private static LearnedMeasure sense(TrainingData all, double sharpness) {
    TrainingData material = all.only(Sets.complementOf(Feature.OF_RESIDUE), true);
    List<LossTerm> lessons =
        List.of(
            LossTerm.ofEach(Loss.GRADE, 0.15, material.graded()),
            LossTerm.of(Loss.CORRELATION, 0.13, material.graded()),
            LossTerm.of(Loss.ORDER, 0.035, material.searches()).withOdds(sharpness, 0),
            LossTerm.of(Loss.ORDER, 0.006, material.contrasts()));
    LearnedMeasure measure = MeasureFit.fresh(lessons, 8, new Restraint(1e-3, 1e-3, 60));
    return new LearnedMeasure(
        measure.network().plus(Feature.REVERSAL, -REVERSAL_PENALTY), measure.omissions());
  }

  private static LearnedMeasure duplicate(TrainingData material, Path data, SenseRank rank)
      throws IOException {
    List<Group> questions = List.of(TrainingData.group(TrainingData.questions(data), 1, rank));
    List<Group> swaps = List.of(TrainingData.group(TrainingData.swaps(data), 1, rank));
    List<Group> verdicts = material.graded().stream().map(ShippedMeasures::asVerdicts).toList();
    List<LossTerm> lessons =
        List.of(
            LossTerm.ofEach(Loss.VERDICT, 0.5, verdicts).withOdds(0.5, 0.6),
            LossTerm.ofEach(Loss.VERDICT, 1.5, questions).withOdds(0.5, 1.7),
            LossTerm.ofEach(Loss.PARTLY_LABELLED_VERDICT, 5, material.searches())
                .withOdds(1, CAUTION),
            LossTerm.ofEach(Loss.VERDICT, 0.1, swaps),
            LossTerm.ofEach(Loss.VERDICT, 0.3, material.contrasts()).withOdds(1, 1),
            LossTerm.ofEach(Loss.VERDICT, 0.25, Contrasts.written(rank.comparison()))
                .withOdds(1, 0.5));
    LearnedMeasure measure = MeasureFit.fresh(lessons, 16, new Restraint(2e-4, 1e-3, 50));
    return new LearnedMeasure(
        measure.network().plus(Feature.SUM_COSINE, LIKENESS).plus(-LIKENESS * NEUTRAL_LIKENESS),
        measure.omissions());
  }

  /** A grade of 4 of 5 is "mostly equivalent"; 3 is "some important information differs". */
  static Group asVerdicts(Group graded) {
    return new Group(
        graded.examples(),
        graded.targets().stream()
            .map(grade -> Math.max(0, Math.min(1, (5 * grade - 3.2) / 1.2)))
            .toList());
  }

  static void write(LearnedMeasure measure, String name, Path folder) throws IOException {
    WholeFile.writeText(
        folder.resolve(ModelFile.nameOf(name)), out -> out.write(ModelFile.encode(measure)));
  }
}
