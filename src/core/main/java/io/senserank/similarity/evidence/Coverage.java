package io.senserank.similarity.evidence;

import io.senserank.similarity.align.Reason;
import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Kind;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.util.Arrays;

/** How much of one passage the other accounts for. Reused for each candidate. */
final class Coverage {
  /** Keeps shares defined for a passage without such words. */
  private static final float SMALL = 0.01f;

  private final float[] aligned = new float[StoredText.MOST_TOKENS];
  private final float[] nearest = new float[StoredText.MOST_TOKENS];
  private long identicalTokens;

  private float weight;
  private float squaredWeight;
  private float identical;
  private float matched;
  private float counted;
  private float near;
  private float heavyNear;
  private float heaviestGap;
  private float nameGap;
  private float unknownGap;
  private float numberGap;
  private float functionWeight;
  private float functionMatched;
  private int words;
  private int unlinked;

  void clear(Passage passage) {
    Arrays.fill(aligned, 0, passage.size(), 0);
    Arrays.fill(nearest, 0, passage.size(), 0);
    identicalTokens = 0;
  }

  /** Notes that a token resembles some word of the other passage, taken or not. */
  void resembles(int token, float strength) {
    if (strength > nearest[token]) {
      nearest[token] = strength;
    }
  }

  void align(long span, Reason reason, float strength) {
    identicalTokens |= reason.isIdentity() ? span : 0;
    for (long rest = span; rest != 0; rest &= rest - 1) {
      aligned[Spans.first(rest)] = strength;
      resembles(Spans.first(rest), strength);
    }
  }

  /** The strength of a token's link; 0 for none or a conflict. */
  float aligned(int token) {
    return aligned[token];
  }

  long identicalTokens() {
    return identicalTokens;
  }

  /** The weight of the content words. */
  float weight() {
    return weight;
  }

  int words() {
    return words;
  }

  void total(Passage passage) {
    weight = squaredWeight = SMALL;
    identical = matched = counted = near = heavyNear = heaviestGap = 0;
    nameGap = unknownGap = numberGap = functionWeight = functionMatched = 0;
    words = unlinked = 0;
    long telling = Spans.telling(passage);
    for (int token = 0; token < passage.size(); token++) {
      Word word = passage.word(token);
      if (Spans.has(telling, token)) {
        addContent(word, token);
      } else {
        functionWeight += word.weight();
        functionMatched += word.weight() * aligned[token];
      }
    }
  }

  private void addContent(Word word, int token) {
    float own = word.weight();
    float gap = 1 - aligned[token];
    float nearestGap = own * (1 - nearest[token]);
    words++;
    weight += own;
    squaredWeight += own * own;
    identical += Spans.has(identicalTokens, token) ? own : 0;
    matched += own * aligned[token];
    counted += aligned[token];
    near += own * nearest[token];
    heavyNear += own * own * nearest[token];
    heaviestGap = nearestGap > heaviestGap ? nearestGap : heaviestGap;
    unlinked += gap == 1 && nearest[token] < 0.9f ? 1 : 0;
    nameGap += word.kind() == Kind.NAME ? nearestGap : 0;
    unknownGap += word.kind() == Kind.UNKNOWN ? nearestGap : 0;
    numberGap += word.kind() == Kind.NUMBER ? gap : 0;
  }

  static void describe(Coverage a, Coverage b, float[] features) {
    Feature.IDENTICAL_LESS.setBoth(features, a.identical / a.weight, b.identical / b.weight);
    Feature.ALIGNED_LESS.setBoth(features, a.matched / a.weight, b.matched / b.weight);
    Feature.COUNTED_LESS.setBoth(features, a.counted / a.words, b.counted / b.words);
    Feature.NEAREST_LESS.setBoth(features, a.near / a.weight, b.near / b.weight);
    Feature.HEAVY_NEAREST_LESS.setBoth(
        features, a.heavyNear / a.squaredWeight, b.heavyNear / b.squaredWeight);
    Feature.HEAVIEST_GAP_LESS.setBoth(features, a.heaviestGap, b.heaviestGap);
    Feature.GAP_LESS.setDamped(features, a.weight - a.matched, b.weight - b.matched);
    Feature.UNLINKED_LESS.setDamped(features, a.unlinked, b.unlinked);
    Feature.NAME_GAP_LESS.setDamped(features, a.nameGap, b.nameGap);
    Feature.UNKNOWN_GAP_LESS.setDamped(features, a.unknownGap, b.unknownGap);
    Feature.NUMBER_GAP_LESS.setDamped(features, a.numberGap, b.numberGap);
    Feature.FUNCTION_LESS.setBoth(features, a.functionShare(), b.functionShare());
    Feature.FUNCTION_GAP_LESS.setBoth(features, a.functionGap(), b.functionGap());
    Feature.LENGTH_LESS.setDamped(features, a.weight / 3, b.weight / 3);
  }

  private float functionShare() {
    return (functionMatched + 0.1f) / (functionWeight + 0.2f);
  }

  private float functionGap() {
    return Feature.damp(functionWeight - functionMatched);
  }
}
