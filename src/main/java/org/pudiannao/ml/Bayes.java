package org.pudiannao.ml;

import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Route;

/** Naive Bayes. A class's cost is −log of its probability, and the least cost wins. */
final class Bayes implements Predictor {
  private static final Phase COUNT =
      Phase.empty(
          "count",
          "counts each class's bins, divides, and takes logarithms on the PE array",
          "groups the rows by class");
  private static final Phase PREDICT =
      Phase.empty(
          "predict",
          "bins the values, sums the costs as dot products, and finds the least",
          "standardises; picks the next edge to compare with");

  private final Machine chip;
  private final Bins bins;

  /** For each class: its cost in each bin of each feature, and lastly its prior one. */
  private final Matrix costs;

  Bayes(Machine chip, Dataset data, int mostBins) {
    this.chip = chip;
    int[][] members = new Classes(data).members();
    bins = new Bins(chip, data, mostBins);
    Matrix binned = bins.of(data.rows);
    chip.enter(COUNT);
    int features = data.features();
    int cells = bins.count * features;
    Matrix smoothing = Matrix.floats(1, features);
    for (int i = 0; i < features; i++) smoothing.set(0, i, (float) bins.countOf(i));
    costs = Matrix.floats(members.length, cells + 1);
    for (int c = 0; c < members.length; c++) {
      float size = (float) members[c].length;
      Matrix counts = bins.count(Route.COUNT_EQUAL, binned, members[c]);
      chip.update(counts, Route.ALU_ADD, Machine.like(counts, 1));
      Matrix totals = chip.alu(smoothing, Route.ALU_ADD, Machine.like(smoothing, size));
      Matrix odds = costs.row(c).reshaped(bins.count, features);
      chip.alu(totals.repeat(bins.count, features), Route.ALU_DIV, counts, odds);
      Matrix prior = costs.row(c).columns(cells, 1);
      Matrix all = Machine.like(prior, (float) data.size());
      chip.alu(all, Route.ALU_DIV, Machine.like(prior, size), prior);
      chip.listener.trained((double) c / members.length);
    }
    chip.log(costs.array());
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    Matrix binned = bins.of(rows).transposed();
    int features = binned.rows;
    Matrix marks = new Matrix(chip.narrow, bins.count * features, rows.length);
    for (int bin = 0; bin < bins.count; bin++) {
      Matrix number = Machine.like(binned, (float) bin);
      chip.alu(number, Route.ALU_EQUAL, binned, marks.rows(bin * features, features));
    }
    Matrix priors = costs.columns(marks.rows, 1).repeat(costs.rows, rows.length);
    Matrix least = Matrix.floats(2, rows.length);
    chip.sums(Route.DOT, costs.columns(0, marks.rows), marks, priors, new Misc.Sort(1, 0), least);
    return Predictor.winners(least);
  }
}
