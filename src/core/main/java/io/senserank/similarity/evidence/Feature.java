package io.senserank.similarity.evidence;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * The evidence from which the learned measures score a pair. All of it is symmetric: what is
 * measured on each text gives two features, the lesser and then the greater value.
 */
public enum Feature {
  SUM_COSINE("word vectors"),
  SUM_LESS("length"),
  SUM_MORE("length"),

  IDENTICAL_LESS("same words"),
  IDENTICAL_MORE("same words"),
  ALIGNED_LESS("aligned words"),
  ALIGNED_MORE("aligned words"),
  COUNTED_LESS("aligned words"),
  COUNTED_MORE("aligned words"),
  NEAREST_LESS("nearest words"),
  NEAREST_MORE("nearest words"),
  HEAVY_NEAREST_LESS("nearest words"),
  HEAVY_NEAREST_MORE("nearest words"),
  HEAVIEST_GAP_LESS("unmatched words"),
  HEAVIEST_GAP_MORE("unmatched words"),
  GAP_LESS("unmatched words"),
  GAP_MORE("unmatched words"),
  UNLINKED_LESS("unmatched words"),
  UNLINKED_MORE("unmatched words"),
  NAME_GAP_LESS("names"),
  NAME_GAP_MORE("names"),
  UNKNOWN_GAP_LESS("names"),
  UNKNOWN_GAP_MORE("names"),
  NUMBER_GAP_LESS("numbers"),
  NUMBER_GAP_MORE("numbers"),
  FUNCTION_LESS("function words"),
  FUNCTION_MORE("function words"),
  FUNCTION_GAP_LESS("function words"),
  FUNCTION_GAP_MORE("function words"),
  LENGTH_LESS("length"),
  LENGTH_MORE("length"),

  KERNEL("aligned words"),
  BY_SENSE("senses"),
  BY_DERIVATION("derivations"),
  BY_NEIGHBOURS("neighbour overlap"),
  BY_VECTOR("nearest words"),
  OPPOSITES("opposites"),
  OTHER_NUMBERS("numbers"),
  OTHER_NAMES("names"),

  NEGATION("negation"),
  REVERSED_POLARITY("negation"),
  SAME_QUESTION("question word"),
  OTHER_QUESTION("question word"),
  ONE_QUESTION("question word"),
  ONE_WHY("question word"),
  ONE_HOW("question word"),

  CONTINUITY("word order"),
  CROSSING("word order"),
  SAME_OPENING("word order"),
  SAME_ENDING("word order"),
  NEIGHBOURS_SWAPPED("direction"),
  LOOSE_REVERSAL("direction"),
  REVERSAL("direction"),

  RESIDUE_COSINE("unmatched words"),
  RESIDUE_LESS("unmatched words"),
  RESIDUE_MORE("unmatched words"),
  OTHER_CODES("numbers"),
  ASIDE_LESS("clauses"),
  ASIDE_MORE("clauses"),
  CLAUSES_LESS("clauses"),
  CLAUSES_MORE("clauses"),
  QUESTIONS_LESS("clauses"),
  QUESTIONS_MORE("clauses");

  /** How many there are. */
  public static final int COUNT = values().length;

  /** These take time, and are measured only for a network that weighs one of them. */
  public static final Set<Feature> OF_RESIDUE =
      Collections.unmodifiableSet(EnumSet.range(RESIDUE_COSINE, QUESTIONS_MORE));

  private final String group;

  Feature(String group) {
    this.group = group;
  }

  /** The kind of evidence under which explanations list its contribution. */
  public String group() {
    return group;
  }

  /** Sets its value among a pair's features. */
  @SuppressWarnings("EnumOrdinal") // Model files go by name; only arrays in memory go by place.
  public void set(float[] features, float value) {
    features[ordinal()] = value;
  }

  void set(float[] features, boolean value) {
    set(features, value ? 1 : 0);
  }

  /** Sets this feature and the next. */
  @SuppressWarnings("EnumOrdinal")
  void setBoth(float[] features, float a, float b) {
    features[ordinal()] = a < b ? a : b;
    features[ordinal() + 1] = a < b ? b : a;
  }

  /** The same for two amounts that have no upper limit. */
  void setDamped(float[] features, float a, float b) {
    setBoth(features, damp(a), damp(b));
  }

  /** Maps an amount into 0..1, so that a long text cannot carry a model out of its range. */
  static float damp(float amount) {
    return amount / (2 + amount);
  }

  /** Its value among a pair's features. */
  @SuppressWarnings("EnumOrdinal")
  public float in(float[] features) {
    return features[ordinal()];
  }
}
