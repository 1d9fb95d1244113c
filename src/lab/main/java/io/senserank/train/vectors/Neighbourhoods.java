package io.senserank.train.vectors;

import static org.apache.lucene.util.VectorUtil.dotProduct;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.lucene.util.VectorUtil;

/** Sorts vectors into small groups of similar ones, by halving them where they spread most. */
final class Neighbourhoods {
  private static final int LARGEST_GROUP = 128;
  private static final int POWER_ITERATIONS = 2;

  private final float[][] vectors;
  private final Random random;
  private final float[] positions;
  private final List<int[]> groups = new ArrayList<>();

  private Neighbourhoods(float[][] vectors, Random random) {
    this.vectors = vectors;
    this.random = random;
    positions = new float[vectors.length];
  }

  /** Groups of indexes that hold each index once, in random order, and differ from call to call. */
  static List<int[]> of(float[][] vectors, Random random) {
    Neighbourhoods all = new Neighbourhoods(vectors, random);
    all.split(IntStream.range(0, vectors.length).toArray());
    Collections.shuffle(all.groups, random);
    return all.groups;
  }

  private void split(int[] members) {
    if (members.length <= LARGEST_GROUP) {
      groups.add(members);
      return;
    }
    float[] axis = roughMainAxis(members);
    for (int member : members) {
      positions[member] = dotProduct(axis, vectors[member]);
    }
    IntArrays.quickSort(members, (a, b) -> Float.compare(positions[a], positions[b]));
    split(Arrays.copyOfRange(members, 0, members.length / 2));
    split(Arrays.copyOfRange(members, members.length / 2, members.length));
  }

  private float[] roughMainAxis(int[] members) {
    float[][] sample =
        random
            .ints(LARGEST_GROUP, 0, members.length)
            .mapToObj(i -> vectors[members[i]])
            .toArray(float[][]::new);
    float[] mean = Floats.mean(sample);
    Arrays.setAll(sample, i -> Floats.difference(sample[i], mean));
    float[] axis = Floats.difference(sample[0], sample[1]);
    for (int i = 0; i < POWER_ITERATIONS; i++) {
      float[] next = new float[axis.length];
      for (float[] vector : sample) {
        Floats.addScaled(next, dotProduct(vector, axis), vector);
      }
      axis = VectorUtil.l2normalize(next, false);
    }
    return axis;
  }
}
