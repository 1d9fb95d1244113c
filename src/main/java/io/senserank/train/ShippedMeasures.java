package io.senserank.train;

import io.senserank.SenseRank;
import io.senserank.files.WholeFile;
import io.senserank.similarity.Feature;
import io.senserank.similarity.LearnedMeasure;
import io.senserank.similarity.Measures;
import io.senserank.similarity.ModelFile;
import io.senserank.train.Lesson.Group;
import io.senserank.train.MeasureFit.Restraint;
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
   * Set, not fitted. The only examples of reversed roles are near copies, which word order alone
   * tells apart, so a fit would let "PDF to Word" stand for "Word to PDF" in any looser wording.
   */
  private static final float REVERSAL_PENALTY = 0.5f;

  private ShippedMeasures() {}

  /** Fits both measures, with and without restricted data, and writes their files to a folder. */
  public static void fit(Path data, SenseRank rank, Path folder) throws IOException {
    WholeFile.checkWritable(folder.resolve(ModelFile.nameOf(Measures.SENSE)));
    for (String prefix : List.of("", ModelFile.UNRESTRICTED)) {
      Material material = Material.read(data, rank, !prefix.isEmpty());
      LearnedMeasure sense = sense(material);
      LearnedMeasure duplicate = prefix.isEmpty() ? duplicate(material) : SenseAsVerdict.of(sense);
      write(sense, folder.resolve(ModelFile.nameOf(prefix + Measures.SENSE)));
      write(duplicate, folder.resolve(ModelFile.nameOf(prefix + Measures.DUPLICATE)));
    }
  }

  static LearnedMeasure sense(Material material) {
    List<Lesson> lessons =
        List.of(
            Lesson.ofEach(Loss.GRADE, 0.15, material.graded()),
            Lesson.of(Loss.CORRELATION, 0.13, material.graded()),
            Lesson.of(Loss.ORDER, 0.035, material.searches()),
            Lesson.of(Loss.ORDER, 0.006, material.contrasts()));
    LearnedMeasure measure = MeasureFit.fresh(lessons, 8, new Restraint(1e-3, 1e-3, 60));
    return new LearnedMeasure(
        measure.network().plus(Feature.REVERSAL, -REVERSAL_PENALTY), measure.omissions());
  }

  static LearnedMeasure duplicate(Material material) {
    List<Group> verdicts = material.graded().stream().map(ShippedMeasures::asVerdicts).toList();
    List<Lesson> lessons =
        List.of(
            Lesson.ofEach(Loss.VERDICT, 0.5, verdicts).withOdds(0.5, 0.6),
            Lesson.ofEach(Loss.VERDICT, 2, material.questions()).withOdds(0.5, 1.7),
            Lesson.ofEach(Loss.PARTLY_LABELLED_VERDICT, 4, material.searches())
                .withOdds(1, CAUTION),
            Lesson.ofEach(Loss.VERDICT, 0.1, material.swaps()),
            Lesson.ofEach(Loss.VERDICT, 0.4, material.contrasts()).withOdds(1, -1),
            Lesson.ofEach(Loss.VERDICT, 0.15, material.written()).withOdds(1, -1.5));
    return MeasureFit.fresh(lessons, 12, new Restraint(4e-4, 1e-4, 50));
  }

  /** A grade of 4 of 5 is "mostly equivalent"; 3 is "some important information differs". */
  static Group asVerdicts(Group graded) {
    return new Group(
        graded.examples(),
        graded.targets().stream()
            .map(grade -> Math.max(0, Math.min(1, (5 * grade - 3.2) / 1.2)))
            .toList());
  }

  static void write(LearnedMeasure measure, Path file) throws IOException {
    WholeFile.writeText(file, out -> out.write(ModelFile.encode(measure)));
  }
}
