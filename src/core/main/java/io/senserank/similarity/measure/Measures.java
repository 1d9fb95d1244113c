package io.senserank.similarity.measure;

import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.word.Vocabulary;
import java.util.List;
import java.util.ServiceLoader;

/** Finds measures by name. */
public final class Measures {
  /** The default measure. */
  public static final String SENSE = "sense";

  /** The measure of whether two texts ask the same thing. */
  public static final String DUPLICATE = "duplicate";

  /** {@link #SENSE} joined with a sentence encoder, from an add-on. */
  public static final String DEEP = "deep";

  /** The same for {@link #DUPLICATE}. */
  public static final String DEEP_DUPLICATE = "deep_duplicate";

  /** The measures that say whether two texts ask the same thing. */
  public static final List<String> VERDICTS = List.of(DUPLICATE, DEEP_DUPLICATE);

  /** From this score up, each of the {@link #VERDICTS} says yes. */
  public static final float DUPLICATE_THRESHOLD = 0.5f;

  /** Ends the name of a learned measure's weights for texts in two different languages. */
  public static final String ACROSS = "-across";

  private static final String MULTISTAGE = "multistage";
  private static final List<String> NAMES =
      List.of(SENSE, DUPLICATE, "kernel", "alignment", MULTISTAGE, DEEP, DEEP_DUPLICATE);

  private Measures() {}

  /**
   * The measure for queries and texts in these vocabularies.
   *
   * @throws IllegalArgumentException if there is no such measure, or it cannot serve them
   */
  public static Measure named(String name, Vocabulary ofQuery, Vocabulary ofText) {
    return switch (name) {
      case "kernel" -> FcicuScorer.KERNEL;
      case "alignment" -> FcicuScorer.ALIGNMENT;
      case SENSE, DUPLICATE ->
          LearnedMeasure.of(
              ofQuery.language().equals(ofText.language()) ? name : name + ACROSS,
              ofText.lexicon());
      case DEEP -> DeepMeasure.of(Use.SENSE, ofQuery, ofText);
      case DEEP_DUPLICATE -> DeepMeasure.of(Use.DUPLICATE, ofQuery, ofText);
      case MULTISTAGE -> addOn(name).create(ofQuery, ofText);
      default ->
          throw new IllegalArgumentException(
              "unknown measure '%s'; choose one of %s".formatted(name, String.join(", ", NAMES)));
    };
  }

  private static Measure.AddOn addOn(String name) {
    for (Measure.AddOn addOn :
        ServiceLoader.load(Measure.AddOn.class, Measures.class.getClassLoader())) {
      if (addOn.name().equals(name)) {
        return addOn;
      }
    }
    throw new IllegalArgumentException(
        "the measure '%1$s' needs its add-on: put senserank-%1$s.jar beside the plugin jar and restart"
            .formatted(name));
  }
}
