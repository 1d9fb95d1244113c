package io.senserank.text.word;

import io.senserank.text.language.Sound;
import io.senserank.text.language.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a word is in English, the language through which any two others compare. Immutable. */
public final class Translation {
  /**
   * An English lemma.
   *
   * @param termHash {@link Spelling#hash} of its indexed term
   * @param likelihood beside the likeliest, which has 1
   */
  public record Option(String lemma, long termHash, float likelihood) {}

  private static final float SAME_SOUND = 0.75f;

  private final String language;
  private final List<Option> options;
  private final long glossHash;
  private final @Nullable Sound sound;
  private final long skeletonHash;

  /** Takes the likeliest option first, and a sound where the word may be a name. */
  Translation(String language, List<Option> options, @Nullable Sound sound) {
    this.language = language;
    this.options = options;
    this.sound = sound;
    glossHash = options.isEmpty() ? 0 : Spelling.hash(options.get(0).lemma());
    String skeleton = sound == null ? "" : sound.skeleton();
    skeletonHash = skeleton.length() < 2 ? 0 : Spelling.hash(skeleton);
  }

  String language() {
    return language;
  }

  /** The likeliest first; an English word's is itself, and a function word has none. */
  public List<Option> options() {
    return options;
  }

  /** How likely it is that the two words have one translation, from 0 to 1. */
  public float agreement(Translation other) {
    float best = 0;
    for (int i = 0; i < options.size(); i++) {
      for (int j = 0; j < other.options.size(); j++) {
        if (options.get(i).termHash() == other.options.get(j).termHash()) {
          best = Math.max(best, options.get(i).likelihood() * other.options.get(j).likelihood());
        }
      }
    }
    return best;
  }

  /** Whether both may be names, and sound alike. */
  public boolean soundsLike(Translation other) {
    return skeletonHash != 0
        && skeletonHash == other.skeletonHash
        && sound != null
        && other.sound != null
        && sound.closeness(other.sound) >= SAME_SOUND;
  }

  long glossHash() {
    return glossHash;
  }
}
