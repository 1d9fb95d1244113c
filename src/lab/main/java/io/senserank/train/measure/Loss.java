package io.senserank.train.measure;

/** How the logits of a group of pairs are held against their targets. */
enum Loss {
  /** The score should equal the target, by squared error. */
  GRADE {
    @Override
    double of(float[] logits, int at, float[] targets) {
      double loss = 0;
      for (int i = 0; i < targets.length; i++) {
        double score = sigmoid(logits[at + i]);
        double error = score - targets[i];
        loss += error * error;
        logits[at + i] = (float) (2 * error * score * (1 - score));
      }
      return loss;
    }
  },

  /** The scores should correlate with the targets, whatever scale their labellers used. */
  CORRELATION {
    @Override
    double of(float[] logits, int at, float[] targets) {
      double[] scores = new double[targets.length];
      double scoreMean = 0;
      double targetMean = 0;
      for (int i = 0; i < targets.length; i++) {
        scores[i] = sigmoid(logits[at + i]);
        scoreMean += scores[i] / targets.length;
        targetMean += (double) targets[i] / targets.length;
      }
      double scoreSquares = 1e-12;
      double targetSquares = 1e-12;
      double products = 0;
      for (int i = 0; i < targets.length; i++) {
        scoreSquares += (scores[i] - scoreMean) * (scores[i] - scoreMean);
        targetSquares += (targets[i] - targetMean) * (targets[i] - targetMean);
        products += (scores[i] - scoreMean) * (targets[i] - targetMean);
      }
      double norm = Math.sqrt(scoreSquares * targetSquares);
      double r = products / norm;
      for (int i = 0; i < targets.length; i++) {
        double slope =
            r * (scores[i] - scoreMean) / scoreSquares - (targets[i] - targetMean) / norm;
        logits[at + i] = (float) (slope * scores[i] * (1 - scores[i]));
      }
      return 1 - r;
    }
  },

  /** The score should be the chance that the target is 1. */
  VERDICT {
    @Override
    double of(float[] logits, int at, float[] targets) {
      double loss = 0;
      for (int i = 0; i < targets.length; i++) {
        double logit = logits[at + i];
        loss += Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit))) - targets[i] * logit;
        logits[at + i] = (float) (sigmoid(logit) - targets[i]);
      }
      return loss;
    }
  },

  /** The same, where some true duplicates have target 0 because nobody labelled them. */
  PARTLY_LABELLED_VERDICT {
    @Override
    double of(float[] logits, int at, float[] targets) {
      double loss = 0;
      for (int i = 0; i < targets.length; i++) {
        double score = sigmoid(logits[at + i]);
        double chance = LABELLED_SHARE * score + 1e-12;
        loss -= targets[i] * Math.log(chance) + (1 - targets[i]) * Math.log1p(-chance);
        logits[at + i] = (float) ((chance - targets[i]) / (1 - chance) * (1 - score));
      }
      return loss;
    }
  },

  /** The pairs with target 1 should come first: the cross-entropy of a softmax. */
  ORDER {
    @Override
    double of(float[] logits, int at, float[] targets) {
      double highest = Double.NEGATIVE_INFINITY;
      double wanted = 0;
      for (int i = 0; i < targets.length; i++) {
        highest = Math.max(highest, logits[at + i]);
        wanted += targets[i];
      }
      double sum = 0;
      double loss = 0;
      for (int i = 0; i < targets.length; i++) {
        double exponent = SHARPNESS * (logits[at + i] - highest);
        loss -= targets[i] / wanted * exponent;
        logits[at + i] = (float) Math.exp(exponent);
        sum += logits[at + i];
      }
      for (int i = 0; i < targets.length; i++) {
        logits[at + i] = (float) (SHARPNESS * (logits[at + i] / sum - targets[i] / wanted));
      }
      return loss + Math.log(sum);
    }
  };

  /** Logits on the scale of graded scores are too close together to pick one candidate of many. */
  private static final double SHARPNESS = 4;

  private static final double LABELLED_SHARE = 0.8;

  /** The loss of the logits from {@code at} on; each is replaced by its derivative. */
  abstract double of(float[] logits, int at, float[] targets);

  private static double sigmoid(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }
}
