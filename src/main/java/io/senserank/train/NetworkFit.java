package io.senserank.train;

import edu.stanford.nlp.optimization.AbstractCachingDiffFunction;
import edu.stanford.nlp.optimization.QNMinimizer;
import io.senserank.similarity.Feature;
import io.senserank.similarity.Network;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Fits a {@link Network} to lessons with CoreNLP's L-BFGS. The parameters are the network's rows
 * and then its output weights, for features that are centred on their typical values.
 */
final class NetworkFit extends AbstractCachingDiffFunction {
  private static final int WIDTH = Feature.COUNT + 1;

  /** Most features lie in 0..1 and vary by about a quarter; this brings their spread near 1. */
  private static final float SPREAD = 4;

  private final List<Lesson> lessons;
  private final float[][][] inputs;
  private final float[] typical;
  private final int rows;
  private final double[] anchor;
  private final double pull;

  private NetworkFit(List<Lesson> lessons, float[] typical, double[] anchor, double pull) {
    this.lessons = lessons;
    this.typical = typical;
    this.anchor = anchor;
    this.pull = pull;
    rows = anchor.length / (WIDTH + 1);
    inputs =
        lessons.stream()
            .map(lesson -> lesson.features().stream().map(this::centred).toArray(float[][]::new))
            .toArray(float[][][]::new);
  }

  /** A new network with this many units, whose weights {@code decay} pulls toward 0. */
  static Network fresh(List<Lesson> lessons, int units, double decay, int steps) {
    float[] typical = new float[Feature.COUNT];
    List<float[]> sample = lessons.get(0).features();
    for (float[] pair : sample) {
      for (int i = 0; i < typical.length; i++) {
        typical[i] += pair[i] / sample.size();
      }
    }
    double[] start = new double[(units + 1) * (WIDTH + 1)];
    Random random = new Random(1);
    Arrays.setAll(start, i -> 0.1 * random.nextGaussian());
    return new NetworkFit(lessons, typical, new double[start.length], decay).minimise(start, steps);
  }

  /** A network near {@code start}, toward which {@code pull} draws its weights. */
  static Network from(Network start, List<Lesson> lessons, double pull, int steps) {
    int rows = start.weights().length;
    double[] parameters = new double[rows * (WIDTH + 1)];
    for (int row = 0; row < rows; row++) {
      float[] weights = start.weights()[row];
      double bias = weights[Feature.COUNT];
      for (int i = 0; i < Feature.COUNT; i++) {
        parameters[row * WIDTH + i] = weights[i] / SPREAD;
        bias += (double) weights[i] * start.typical()[i];
      }
      parameters[row * WIDTH + Feature.COUNT] = bias;
      parameters[rows * WIDTH + row] = start.output()[row];
    }
    return new NetworkFit(lessons, start.typical(), parameters, pull)
        .minimise(parameters.clone(), steps);
  }

  private Network minimise(double[] start, int steps) {
    QNMinimizer minimizer = new QNMinimizer(20);
    minimizer.shutUp();
    minimizer.terminateOnMaxItr(steps);
    double[] parameters = minimizer.minimize(this, 1e-6, start);
    float[][] weights = new float[rows][WIDTH];
    float[] output = new float[rows];
    for (int row = 0; row < rows; row++) {
      double bias = parameters[row * WIDTH + Feature.COUNT];
      for (int i = 0; i < Feature.COUNT; i++) {
        weights[row][i] = (float) parameters[row * WIDTH + i] * SPREAD;
        bias -= (double) weights[row][i] * typical[i];
      }
      weights[row][Feature.COUNT] = (float) bias;
      output[row] = (float) parameters[rows * WIDTH + row];
    }
    return new Network(typical, weights, output);
  }

  private float[] centred(float[] features) {
    float[] input = new float[WIDTH];
    for (int i = 0; i < Feature.COUNT; i++) {
      input[i] = (features[i] - typical[i]) * SPREAD;
    }
    input[Feature.COUNT] = 1;
    return input;
  }

  @Override
  public int domainDimension() {
    return anchor.length;
  }

  @Override
  protected void calculate(double[] parameters) {
    value = 0;
    derivative = new double[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      value += pull * (parameters[i] - anchor[i]) * (parameters[i] - anchor[i]);
      derivative[i] = 2 * pull * (parameters[i] - anchor[i]);
    }
    float[][] weights = new float[rows][WIDTH];
    for (int i = 0; i < rows * WIDTH; i++) {
      weights[i / WIDTH][i % WIDTH] = (float) parameters[i];
    }
    double[] output = Arrays.copyOfRange(parameters, rows * WIDTH, parameters.length);
    for (int lesson = 0; lesson < inputs.length; lesson++) {
      learn(lessons.get(lesson), inputs[lesson], weights, output);
    }
  }

  private void learn(Lesson lesson, float[][] pairs, float[][] weights, double[] output) {
    float[] activations = new float[pairs.length * rows];
    float[] logits = new float[pairs.length];
    for (int pair = 0; pair < pairs.length; pair++) {
      for (int row = 0; row < rows; row++) {
        float activation = Network.activation(row, Network.dot(weights[row], pairs[pair]));
        activations[pair * rows + row] = activation;
        logits[pair] += (float) output[row] * activation;
      }
    }
    value += lesson.loss(logits);
    float[][] gradients = new float[rows][WIDTH];
    for (int pair = 0; pair < pairs.length; pair++) {
      for (int row = 0; row < rows; row++) {
        float activation = activations[pair * rows + row];
        if (activation != 0) {
          derivative[rows * WIDTH + row] += logits[pair] * activation;
          addScaled(pairs[pair], logits[pair], gradients[row]);
        }
      }
    }
    for (int i = 0; i < rows * WIDTH; i++) {
      derivative[i] += output[i / WIDTH] * gradients[i / WIDTH][i % WIDTH];
    }
  }

  private static void addScaled(float[] values, float factor, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }
}
