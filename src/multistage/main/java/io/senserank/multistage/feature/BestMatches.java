package io.senserank.multistage.feature;

import io.senserank.multistage.sentence.Overlap;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** Gives each item of two lists its best match in the other, so that neither list comes first. */
record BestMatches(double sum, int items) {
  static <T> BestMatches of(List<T> first, List<T> second, ToDoubleBiFunction<T, T> similarity) {
    double[] ofSecond = new double[second.size()];
    double firstSum = 0;
    for (T item : first) {
      double best = 0;
      for (int j = 0; j < ofSecond.length; j++) {
        double score = similarity.applyAsDouble(item, second.get(j));
        best = Math.max(best, score);
        ofSecond[j] = Math.max(ofSecond[j], score);
      }
      firstSum += best;
    }
    double secondSum = 0;
    for (double best : ofSecond) {
      secondSum += best;
    }
    return new BestMatches(firstSum + secondSum, first.size() + second.size());
  }

  float mean() {
    return Overlap.ratio(sum, items);
  }
}
