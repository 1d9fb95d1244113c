package io.senserank.multistage;

import io.senserank.multistage.sentence.CoreNlp;
import io.senserank.multistage.sentence.Parser;
import io.senserank.similarity.measure.Measure;
import io.senserank.text.word.Vocabulary;

/** Supplies the measure {@code multistage}, made once for each lexicon. */
public final class MultistageAddOn implements Measure.AddOn {
  /** The name of the measure. */
  public static final String NAME = "multistage";

  /** For {@link java.util.ServiceLoader}. */
  public MultistageAddOn() {}

  /**
   * Checks that the measure can read the language.
   *
   * @throws IllegalArgumentException for any but English
   */
  public static void checkLanguage(String language) {
    if (!language.equals("en")) {
      throw new IllegalArgumentException(
          "the measure 'multistage' reads only English, not '%s': use the measure 'sense'"
              .formatted(language));
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Measure create(Vocabulary ofQuery, Vocabulary ofText) {
    checkLanguage(ofQuery.language());
    checkLanguage(ofText.language());
    // Outside the lexicon's lock, which other measures would wait on while the models load.
    Parser parser = CoreNlp.load().parser();
    return ofText
        .lexicon()
        .companion(
            Model.FILE,
            Multistage.class,
            lexicon -> new Multistage(ofText, parser, Model.of(lexicon)));
  }
}
