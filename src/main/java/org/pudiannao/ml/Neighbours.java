package org.pudiannao.ml;

import org.pudiannao.mlu.Route;

/** k-NN. The training rows stream through HotBuf, past queries in ColdBuf. */
final class Neighbours implements Predictor {
  /** A squared distance fits f16 for any row up to 15 times as far out as the training rows. */
  static final double LONGEST_ROW = 16;

  private static final Phase STORE = Phase.empty("store", "nothing", "standardises the rows");
  private static final Phase SEARCH =
      Phase.empty("search", "distances, and the k smallest", "standardises the queries");
  private static final Phase VOTE =
      Phase.empty(
          "vote", "counts the votes, and finds the most", "looks up the neighbours' classes");

  private final Machine chip;
  private final Classes classes;
  private final Scaler scaler;
  private final Matrix known;
  private final int k;

  Neighbours(Machine chip, Dataset data, int k) {
    this.chip = chip;
    this.k = Math.min(k, data.size());
    chip.enter(STORE);
    classes = new Classes(data);
    scaler = Scaler.standard(data.rows).within(data.rows, LONGEST_ROW);
    known = scaler.rows(data.rows, chip.narrow);
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(SEARCH);
    Matrix nearest = chip.nearest(known, scaler.columns(rows, chip.narrow), k);
    chip.enter(VOTE);
    Matrix ballots = new Matrix(chip.narrow, k, rows.length);
    for (int i = 0; i < k; i++) {
      for (int row = 0; row < rows.length; row++) {
        ballots.set(i, row, (float) classes.of[nearest.whole(k + i, row)]);
      }
    }
    Matrix candidates = Matrix.rowNumbers(chip.narrow, classes.count(), k);
    return Predictor.winners(chip.greatest(chip.sums(Route.COUNT_EQUAL, candidates, ballots)));
  }
}
