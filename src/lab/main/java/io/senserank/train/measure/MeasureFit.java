package io.senserank.train.measure;

import static io.senserank.train.measure.Parameters.LEMMA_SCALE;
import static io.senserank.train.measure.Parameters.WIDTH;

import edu.stanford.nlp.optimization.AbstractCachingDiffFunction;
import edu.stanford.nlp.optimization.QNMinimizer;
import edu.stanford.nlp.util.CallbackFunction;
import io.senserank.files.Progress;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Network;
import io.senserank.similarity.measure.Omissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import me.tongfei.progressbar.ProgressBar;

/** Fits a {@link LearnedMeasure} to lessons, with CoreNLP's L-BFGS. */
final class MeasureFit extends AbstractCachingDiffFunction {
  /**
   * How hard weights are held back.
   *
   * @param network the factor of the network's squared weights in the loss
   * @param lemmas the same for the omissions
   * @param rarestLemma in how many examples a lemma must differ to get a weight
   */
  record Restraint(double network, double lemmas, int rarestLemma) {}

  private static final int STEPS = 100;

  /** Without a limit, a line search that rounding has stalled never ends. */
  private static final int MOST_EVALUATIONS = 10 * STEPS;

  private final List<LossTerm> lessons;
  private final Parameters layout;
  private final Restraint restraint;
  private final double[] anchor;
  private final float[][][] inputs;
  private final int[][][] lemmaPlaces;

  private MeasureFit(
      List<LossTerm> lessons, Parameters layout, Restraint restraint, double[] anchor) {
    this.lessons = lessons;
    this.layout = layout;
    this.restraint = restraint;
    this.anchor = anchor;
    inputs = new float[lessons.size()][][];
    lemmaPlaces = new int[lessons.size()][][];
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = lessons.get(i).examples().stream().map(layout::inputOf).toArray(float[][]::new);
      lemmaPlaces[i] =
          lessons.get(i).examples().stream().map(layout::placesOf).toArray(int[][]::new);
    }
  }

  /** A new measure with this many units, whose weights are held toward 0. */
  static LearnedMeasure fresh(List<LossTerm> lessons, int units, Restraint restraint) {
    float[] typical = new float[Feature.COUNT];
    List<Example> sample = lessons.get(0).examples();
    for (Example example : sample) {
      for (int i = 0; i < typical.length; i++) {
        typical[i] += example.features()[i] / sample.size();
      }
    }
    Parameters layout =
        new Parameters(typical, units + 1, List.copyOf(commonLemmas(lessons, restraint)));
    double[] start = new double[layout.size()];
    Random random = new Random(1);
    Arrays.setAll(start, i -> i < layout.firstLemma() ? 0.1 * random.nextGaussian() : 0);
    for (int i = 0; i < layout.output(0); i++) {
      // A feature that never occurs would keep a trace of its random weight.
      start[i] = i % WIDTH < Feature.COUNT && typical[i % WIDTH] == 0 ? 0 : start[i];
    }
    return new MeasureFit(lessons, layout, restraint, new double[start.length]).minimise(start);
  }

  /** A measure whose weights are held toward those of {@code start}. */
  static LearnedMeasure from(LearnedMeasure start, List<LossTerm> lessons, Restraint restraint) {
    SortedSet<String> lemmas = commonLemmas(lessons, restraint);
    lemmas.addAll(start.omissions().weights().keySet());
    Network network = start.network();
    Parameters layout =
        new Parameters(network.typical(), network.output().length, List.copyOf(lemmas));
    return new MeasureFit(lessons, layout, restraint, layout.of(start)).minimise(layout.of(start));
  }

  private static SortedSet<String> commonLemmas(List<LossTerm> lessons, Restraint restraint) {
    Map<String, Integer> counts = new TreeMap<>();
    for (LossTerm lesson : lessons) {
      for (Example example : lesson.examples()) {
        example.differing().stream()
            .distinct()
            .forEach(lemma -> counts.merge(lemma, 1, Integer::sum));
      }
    }
    // A ligature may fold to several words, which a model file could not hold.
    counts
        .entrySet()
        .removeIf(e -> e.getValue() < restraint.rarestLemma() || e.getKey().contains(" "));
    return new TreeSet<>(counts.keySet());
  }

  private LearnedMeasure minimise(double[] start) {
    QNMinimizer minimizer = new QNMinimizer(20);
    minimizer.shutUp();
    minimizer.terminateOnMaxItr(STEPS);
    try (ProgressBar progress = Progress.of("Fitting", STEPS)) {
      minimizer.setIterationCallbackFunction(
          new CallbackFunction() {
            @Override
            public void callback(Object... state) {
              progress.step();
            }
          });
      return layout.toMeasure(minimizer.minimize(this, 1e-7, start, MOST_EVALUATIONS));
    }
  }

  @Override
  public int domainDimension() {
    return anchor.length;
  }

  @Override
  protected void calculate(double[] values) {
    value = 0;
    derivative = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      double pull =
          i < layout.firstLemma()
              ? restraint.network()
              : restraint.lemmas() * LEMMA_SCALE * LEMMA_SCALE;
      value += pull * (values[i] - anchor[i]) * (values[i] - anchor[i]);
      derivative[i] = 2 * pull * (values[i] - anchor[i]);
    }
    for (int lesson = 0; lesson < inputs.length; lesson++) {
      float[] activations = new float[inputs[lesson].length * layout.rows()];
      float[] logits = forward(lesson, values, activations);
      value += lessons.get(lesson).loss(logits);
      backward(lesson, values, activations, logits);
    }
  }

  private float[] forward(int lesson, double[] values, float[] activations) {
    int rows = layout.rows();
    float[][] weights = new float[rows][WIDTH];
    for (int i = 0; i < rows * WIDTH; i++) {
      weights[i / WIDTH][i % WIDTH] = (float) values[i];
    }
    float[] logits = new float[inputs[lesson].length];
    for (int pair = 0; pair < logits.length; pair++) {
      double logit = 0;
      for (int place : lemmaPlaces[lesson][pair]) {
        logit += values[place];
      }
      logit *= share(lesson, pair);
      for (int row = 0; row < rows; row++) {
        float activation =
            Network.activation(row, Network.dot(weights[row], inputs[lesson][pair], WIDTH));
        activations[pair * rows + row] = activation;
        logit += values[layout.output(row)] * activation;
      }
      logits[pair] = (float) logit;
    }
    return logits;
  }

  private void backward(int lesson, double[] values, float[] activations, float[] slopes) {
    int rows = layout.rows();
    float[][] gradients = new float[rows][WIDTH];
    for (int pair = 0; pair < slopes.length; pair++) {
      float lemmaSlope = slopes[pair] * share(lesson, pair);
      for (int place : lemmaPlaces[lesson][pair]) {
        derivative[place] += lemmaSlope;
      }
      // A pair that is already right adds nothing, and its tiny floats are slow to multiply.
      for (int row = 0; row < rows && Math.abs(slopes[pair]) > 1e-12; row++) {
        float activation = activations[pair * rows + row];
        if (activation != 0) {
          derivative[layout.output(row)] += slopes[pair] * activation;
          addScaled(inputs[lesson][pair], slopes[pair], gradients[row]);
        }
      }
    }
    for (int i = 0; i < rows * WIDTH; i++) {
      derivative[i] += values[layout.output(i / WIDTH)] * gradients[i / WIDTH][i % WIDTH];
    }
  }

  private float share(int lesson, int pair) {
    return LEMMA_SCALE
        * Omissions.share(lessons.get(lesson).examples().get(pair).differing().size());
  }

  private static void addScaled(float[] values, float factor, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }
}
