package io.senserank.multistage.feature;

import java.util.Locale;

/** What the paper measures of a pair. All of it is symmetric. */
public enum Feature {
  STAGE_1_JACCARD(Group.OVERLAP),
  STAGE_1_TF_IDF(Group.OVERLAP),
  STAGE_2_JACCARD(Group.OVERLAP),
  STAGE_2_TF_IDF(Group.OVERLAP),
  STAGE_3_JACCARD(Group.OVERLAP),
  STAGE_3_TF_IDF(Group.OVERLAP),
  STAGE_4_JACCARD(Group.OVERLAP),
  STAGE_4_TF_IDF(Group.OVERLAP),
  COSINE_OF_WORDS(Group.COSINES),
  COSINE_OF_LEMMAS(Group.COSINES),
  COSINE_ALIGNED(Group.COSINES),
  COSINE_EXPANDED(Group.COSINES),
  NOUN_PHRASES(Group.SYNTAX),
  VERB_NODES(Group.SYNTAX),
  UNMATCHED_PARTS_OF_SPEECH(Group.DIFFERENCES),
  UNMATCHED_NAMES(Group.DIFFERENCES),
  UNMATCHED_TF_IDF(Group.DIFFERENCES);

  /** The paper's sections 3.1 to 3.4. */
  public enum Group {
    OVERLAP,
    COSINES,
    SYNTAX,
    DIFFERENCES;

    /** Its name in explanations and reports. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How many there are. */
  public static final int COUNT = values().length;

  private final Group group;

  Feature(Group group) {
    this.group = group;
  }

  /** The group that it belongs to. */
  public Group group() {
    return group;
  }

  /** Its name in explanations. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace("tf_idf", "tf-idf").replace('_', ' ');
  }
}
