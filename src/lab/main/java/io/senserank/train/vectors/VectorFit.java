package io.senserank.train.vectors;

import static org.apache.lucene.util.VectorUtil.dotProduct;

import io.senserank.files.Progress;
import io.senserank.train.vectors.VectorTable.Bag;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.lucene.util.VectorUtil;

/**
 * Moves a table's rows so that each text's sum points where its target does, by AdaGrad with one
 * step size for each row. The same input gives the same rows.
 */
final class VectorFit {
  private static final float TARGET_RATE = 0.4f;
  private static final float NEIGHBOUR_RATE = 0.18f;

  /** Keeps the first steps of a rare row from being as long as the rate. */
  private static final float DAMPING = 0.3f;

  /** The difference of cosines that makes one neighbour e times as likely as another. */
  private static final float TEMPERATURE = 0.07f;

  /** How much a text's own target still counts while its neighbours are put in order. */
  private static final float ANCHOR = 0.2f;

  private final VectorTable table;
  private final List<Bag> texts;
  private final float[][] targets;
  private final float[] squaredGradients;
  private final Random random = new Random(1);

  /** Takes one target of unit length for each text. */
  VectorFit(VectorTable table, List<Bag> texts, float[][] targets) {
    this.table = table;
    this.texts = texts;
    this.targets = targets;
    squaredGradients = new float[table.size()];
  }

  /** Raises each text's cosine with its own target. */
  void approachTargets(int passes) {
    Arrays.fill(squaredGradients, DAMPING);
    int[] order = IntStream.range(0, targets.length).toArray();
    try (ProgressBar progress = Progress.of("Fitting", passes)) {
      for (int pass = 0; pass < passes; pass++, progress.step()) {
        IntArrays.shuffle(order, random);
        for (int i = 0; i < order.length; i++) {
          float rate = TARGET_RATE * remaining(pass, passes, i, order.length);
          step(order[i], table.sum(texts.get(order[i])), targets[order[i]].clone(), rate);
        }
      }
    }
  }

  /**
   * Makes similar texts rank one another as their targets do. This gives weight to the small words
   * that tell near neighbours apart, which a text's own target hardly shows.
   */
  void orderNeighbours(int passes) {
    Arrays.fill(squaredGradients, DAMPING);
    try (ProgressBar progress = Progress.of("Refining", passes)) {
      for (int pass = 0; pass < passes; pass++, progress.step()) {
        List<int[]> groups = Neighbourhoods.of(targets, random);
        for (int i = 0; i < groups.size(); i++) {
          orderGroup(groups.get(i), NEIGHBOUR_RATE * remaining(pass, passes, i, groups.size()));
        }
      }
    }
  }

  /** The mean cosine of the texts with their targets. */
  double agreement() {
    return IntStream.range(0, targets.length)
        .mapToDouble(text -> dotProduct(direction(table.sum(texts.get(text))), targets[text]))
        .average()
        .orElse(0);
  }

  /** Descends the divergence between the targets' choice of neighbours and the sums'. */
  private void orderGroup(int[] group, float rate) {
    float[][] sums =
        Arrays.stream(group).mapToObj(text -> table.sum(texts.get(text))).toArray(float[][]::new);
    float[][] directions = Arrays.stream(sums).map(VectorFit::direction).toArray(float[][]::new);
    float[][] found = choices(directions);
    float[][] wanted =
        choices(Arrays.stream(group).mapToObj(text -> targets[text]).toArray(float[][]::new));
    for (int a = 0; a < group.length; a++) {
      float[] pull = targets[group[a]].clone();
      Floats.scale(pull, ANCHOR);
      for (int b = 0; b < group.length; b++) {
        float shortfall = wanted[a][b] - found[a][b] + wanted[b][a] - found[b][a];
        Floats.addScaled(pull, shortfall, directions[b]);
      }
      step(group[a], sums[a], pull, rate);
    }
  }

  /** For each unit vector, the softmax of its cosines with the others. */
  private static float[][] choices(float[][] vectors) {
    float[][] odds = new float[vectors.length][vectors.length];
    for (int a = 0; a < vectors.length; a++) {
      for (int b = 0; b < a; b++) {
        odds[a][b] = (float) Math.exp(dotProduct(vectors[a], vectors[b]) / TEMPERATURE);
        odds[b][a] = odds[a][b];
      }
    }
    for (float[] row : odds) {
      float total = Float.MIN_NORMAL;
      for (float odd : row) {
        total += odd;
      }
      Floats.scale(row, 1 / total);
    }
    return odds;
  }

  /** Turns a text's sum toward {@code pull}, which is overwritten. */
  private void step(int text, float[] sum, float[] pull, float rate) {
    float squaredLength = dotProduct(sum, sum);
    if (squaredLength == 0) {
      return;
    }
    Floats.addScaled(pull, -dotProduct(pull, sum) / squaredLength, sum);
    Floats.scale(pull, (float) (1 / Math.sqrt(squaredLength)));
    float squaredPull = dotProduct(pull, pull);
    Bag bag = texts.get(text);
    for (int i = 0; i < bag.rows.size(); i++) {
      int row = bag.rows.getInt(i);
      float share = bag.shares.getFloat(i);
      squaredGradients[row] += share * share * squaredPull;
      Floats.addScaled(
          table.row(row), share * rate / (float) Math.sqrt(squaredGradients[row]), pull);
    }
  }

  private static float[] direction(float[] sum) {
    return VectorUtil.l2normalize(sum.clone(), false);
  }

  private static float remaining(int pass, int passes, int step, int steps) {
    return 1 - (pass + (float) step / steps) / passes;
  }
}
