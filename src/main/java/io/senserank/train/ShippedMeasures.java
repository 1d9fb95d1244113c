package io.senserank.train;

import io.senserank.SenseRank;
import io.senserank.files.WholeFile;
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
  /** Begins the names of the weights that were fitted without data for non-commercial use. */
  public static final String UNRESTRICTED = "unrestricted-";

  private ShippedMeasures() {}

  /** Fits both measures, with and without restricted data, and writes their files to a folder. */
  public static void fit(Path data, SenseRank rank, Path folder) throws IOException {
    for (String prefix : List.of("", UNRESTRICTED)) {
      Material material = Material.read(data, rank, !prefix.isEmpty());
      write(sense(material), folder.resolve(ModelFile.nameOf(prefix + Measures.SENSE)));
      write(duplicate(material), folder.resolve(ModelFile.nameOf(prefix + Measures.DUPLICATE)));
    }
  }

  static double p(String n, double d) {
    return Double.parseDouble(System.getProperty(n, "" + d));
  }

  static LearnedMeasure sense(Material material) {
    List<Lesson> lessons =
        List.of(
            Lesson.ofEach(Loss.GRADE, 0.15, material.graded()),
            Lesson.of(Loss.CORRELATION, 0.13, material.graded()),
            Lesson.of(Loss.ORDER, p("wo", 0.02), material.searches()),
            Lesson.of(Loss.ORDER, p("wc", 0.005), material.contrasts()));
    return MeasureFit.fresh(
        lessons, (int) p("H", 8), new Restraint(p("l2", 1e-3), p("lw", 1e-3), 60));
  }

  static LearnedMeasure duplicate(Material material) {
    List<Lesson> lessons =
        List.of(
            Lesson.ofEach(
                Loss.VERDICT,
                p("ws", 0.4),
                material.graded().stream().map(ShippedMeasures::asVerdicts).toList()),
            Lesson.ofEach(Loss.VERDICT, 1, material.questions()),
            Lesson.ofEach(Loss.VERDICT, p("wf", 0.5), material.searches()),
            Lesson.ofEach(Loss.VERDICT, p("wp", 0.1), material.swaps()),
            Lesson.ofEach(Loss.VERDICT, p("wd", 0.4), material.contrasts()));
    return MeasureFit.fresh(
        lessons, (int) p("DH", 12), new Restraint(p("dl2", 5e-4), p("dlw", 1e-4), 60));
  }

  /** A grade of 4 of 5 is "mostly equivalent"; 3 is "some important information differs". */
  private static Group asVerdicts(Group graded) {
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
