package org.pudiannao.ml;

/** What a technique has learnt. Its constructor does the training. */
interface Predictor {
  /** Each row's class number, cluster number or quantity. */
  double[] predict(double[][] rows);

  /** The row numbers that the k-sorter has left below the least values. */
  static double[] winners(Matrix sorted) {
    double[] winners = new double[sorted.columns];
    for (int i = 0; i < winners.length; i++) winners[i] = sorted.get(1, i);
    return winners;
  }
}
