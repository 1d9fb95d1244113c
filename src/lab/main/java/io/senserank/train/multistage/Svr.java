package io.senserank.train.multistage;

import io.senserank.multistage.Regression;
import io.senserank.multistage.Scaling;
import io.senserank.multistage.feature.Feature;
import java.util.List;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * LIBSVM's epsilon regression with a radial kernel.
 *
 * @param cost the paper's C
 * @param gamma the paper's g
 * @param epsilon the paper's p
 */
record Svr(double cost, double gamma, double epsilon) {
  static final Svr PUBLISHED = new Svr(10, 0.1, 0.2);

  private static final int CACHE_MEGABYTES = 200;

  /** Labels have one decimal, so LIBSVM's default of 0.001 would only take longer. */
  private static final double TOLERANCE = 0.02;

  Regression fit(List<float[]> features, double[] labels) {
    Scaling scaling = Scaling.of(features);
    svm_model model = train(features.stream().map(scaling::apply).toList(), labels);
    float[] weights = new float[model.l];
    float[][] columns = new float[Feature.COUNT][model.l];
    for (int i = 0; i < model.l; i++) {
      weights[i] = (float) model.sv_coef[0][i];
      for (svm_node node : model.SV[i]) {
        columns[node.index][i] = (float) node.value;
      }
    }
    return new Regression(scaling, (float) gamma, (float) -model.rho[0], weights, columns);
  }

  svm_model train(List<float[]> scaled, double[] labels) {
    svm_problem problem = new svm_problem();
    problem.l = labels.length;
    problem.y = labels;
    problem.x = scaled.stream().map(Svr::nodes).toArray(svm_node[][]::new);
    svm_parameter parameters = new svm_parameter();
    parameters.svm_type = svm_parameter.EPSILON_SVR;
    parameters.kernel_type = svm_parameter.RBF;
    parameters.C = cost;
    parameters.gamma = gamma;
    parameters.p = epsilon;
    parameters.eps = TOLERANCE;
    parameters.cache_size = CACHE_MEGABYTES;
    parameters.shrinking = 1;
    svm.svm_set_print_string_function(progress -> {});
    return svm.svm_train(problem, parameters);
  }

  static svm_node[] nodes(float[] values) {
    svm_node[] nodes = new svm_node[values.length];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = new svm_node();
      nodes[i].index = i;
      nodes[i].value = values[i];
    }
    return nodes;
  }
}
