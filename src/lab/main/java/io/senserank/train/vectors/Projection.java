package io.senserank.train.vectors;

import io.senserank.embedding.Encoder;
import io.senserank.lexicon.WordPieces;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.lucene.util.VectorUtil;

/**
 * The map from the encoder's embeddings to the space of the word vectors: centred, cut to the
 * principal axes and half whitened, so that unrelated words have a cosine near 0.
 */
final class Projection {
  private static final int DIMENSIONS = 256;
  private static final double WHITENING = 0.5;

  /** The image of each of the encoder's axes, and last the image of its origin. */
  private final float[][] images;

  private Projection(float[][] images) {
    this.images = images;
  }

  /** Finds the axes of a sample of embeddings. */
  static Projection fit(float[][] sample) {
    float[] mean = Floats.mean(sample);
    EigenDecomposition axes =
        new EigenDecomposition(MatrixUtils.createRealMatrix(covariance(sample, mean)));
    float[][] images = new float[mean.length + 1][DIMENSIONS];
    for (int axis = 0; axis < DIMENSIONS; axis++) {
      double[] direction = axes.getEigenvector(axis).toArray();
      double stretch = Math.pow(Math.max(axes.getRealEigenvalue(axis), 1e-6), -WHITENING / 2);
      for (int i = 0; i < mean.length; i++) {
        images[i][axis] = (float) (direction[i] * stretch);
        images[mean.length][axis] -= mean[i] * images[i][axis];
      }
    }
    return new Projection(images);
  }

  /** The projection that a table was fitted with. */
  static Projection storedIn(Map<String, float[]> table) {
    if (!table.containsKey(spelling(Encoder.DIMENSIONS))) {
      throw new IllegalArgumentException("the lexicon's vectors were not made by senserank distil");
    }
    return new Projection(
        IntStream.rangeClosed(0, Encoder.DIMENSIONS)
            .mapToObj(axis -> table.get(spelling(axis)))
            .toArray(float[][]::new));
  }

  /** Makes it travel with a table, in rows that no word can reach. */
  void storeIn(Map<String, float[]> table) {
    for (int axis = 0; axis < images.length; axis++) {
      table.put(spelling(axis), images[axis].clone());
    }
  }

  /** The images of embeddings, at unit length. */
  float[][] apply(float[][] embeddings) {
    return Arrays.stream(embeddings).parallel().map(this::imageOf).toArray(float[][]::new);
  }

  private float[] imageOf(float[] embedding) {
    float[] image = images[embedding.length].clone();
    for (int axis = 0; axis < embedding.length; axis++) {
      Floats.addScaled(image, embedding[axis], images[axis]);
    }
    return VectorUtil.l2normalize(image);
  }

  private static String spelling(int axis) {
    return WordPieces.CONTINUATION + " axis " + axis;
  }

  private static double[][] covariance(float[][] sample, float[] mean) {
    double[][] covariance = new double[mean.length][mean.length];
    for (float[] embedding : sample) {
      float[] centred = Floats.difference(embedding, mean);
      for (int i = 0; i < mean.length; i++) {
        for (int j = 0; j < mean.length; j++) {
          covariance[i][j] += centred[i] * centred[j];
        }
      }
    }
    return MatrixUtils.createRealMatrix(covariance).scalarMultiply(1.0 / sample.length).getData();
  }
}
