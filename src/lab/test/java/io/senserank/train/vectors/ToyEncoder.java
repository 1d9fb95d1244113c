package io.senserank.train.vectors;

import io.senserank.embedding.Encoder;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.VectorUtil;

/**
 * A teacher whose truth is known: words with the same first three letters mean the same, "the"
 * hardly counts, and a text is the sum of its words. It reads single letters.
 */
final class ToyEncoder implements Encoder {
  int textsEmbedded;

  @Override
  public float[][] embed(List<String> texts) {
    textsEmbedded += texts.size();
    return texts.stream().map(ToyEncoder::embedOne).toArray(float[][]::new);
  }

  @Override
  public List<String> vocabulary() {
    return IntStream.rangeClosed('a', 'z')
        .mapToObj(Character::toString)
        .flatMap(letter -> Stream.of(letter, "##" + letter))
        .toList();
  }

  @Override
  public void close() {}

  private static float[] embedOne(String text) {
    float[] sum = new float[DIMENSIONS];
    for (String word : VectorTable.wordsOf(text)) {
      Random meaning = new Random(word.substring(0, Math.min(3, word.length())).hashCode());
      for (int i = 0; i < sum.length; i++) {
        sum[i] += (float) (meaning.nextGaussian() * (word.equals("the") ? 0.1 : 1));
      }
    }
    return VectorUtil.l2normalize(sum);
  }
}
