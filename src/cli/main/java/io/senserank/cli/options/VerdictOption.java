package io.senserank.cli.options;

import io.senserank.similarity.measure.Measures;
import picocli.CommandLine.Option;

/** The choice between the measures that say whether two posts are duplicates. */
public final class VerdictOption {
  @Option(
      names = "--measure",
      paramLabel = "M",
      description = "duplicate (the default), or deep_duplicate, which asks the sentence encoder.")
  private String measure = Measures.DUPLICATE;

  /** The name of the measure. */
  public String name() {
    if (!Measures.VERDICTS.contains(measure)) {
      throw new IllegalArgumentException(
          "--measure must be %s, not %s"
              .formatted(String.join(" or ", Measures.VERDICTS), measure));
    }
    return measure;
  }
}
