package org.pudiannao.ml;

import java.util.Arrays;
import org.pudiannao.mlu.Route;
import org.pudiannao.numeric.Format;

/** Least squares by the normal equations. All is centred, so they need no intercept. */
final class Regression implements Predictor {
  private static final Phase PRODUCTS =
      Phase.empty(
          "products",
          "dot products of all columns, or of all rows if they are fewer",
          "standardises the rows and targets");
  private static final Phase SOLVE =
      Phase.empty("solve", "Gauss-Jordan elimination, in the ALUs", "picks each pivot");
  private static final Phase PREDICT =
      Phase.empty("predict", "dot products", "standardises the rows; restores the target's units");

  private final Machine chip;
  private final Scaler scaler;
  private final Scaler targets;
  private final Matrix weights;

  Regression(Machine chip, Dataset data) {
    this.chip = chip;
    chip.enter(PRODUCTS);
    double[][] y = column(data.numbers());
    scaler = Scaler.standard(data.rows).within(data.rows, Neighbours.LONGEST_ROW);
    targets = Scaler.standard(y).within(y, Neighbours.LONGEST_ROW);
    Matrix columns = scaler.columns(data.rows, chip.narrow);
    Matrix rows = scaler.rows(data.rows, chip.narrow);
    // Too few rows fit many weights exactly. The smallest of those are a sum of the rows.
    boolean few = data.size() <= scaler.varying();
    int n = few ? data.size() : data.features();
    Matrix system = Matrix.floats(n, n + 1);
    chip.sums(Route.DOT, few ? rows : columns, few ? columns : rows, system.columns(0, n));
    Matrix wanted = targets.rows(y, chip.narrow);
    if (few) chip.alu(null, Route.ALU_MOVE, wanted, system.columns(n, 1));
    else chip.sums(Route.DOT, columns, wanted, system.columns(n, 1));
    chip.enter(SOLVE);
    weights = few ? chip.sums(Route.DOT, solve(system), rows) : solve(system);
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    Matrix scaled = chip.sums(Route.DOT, weights, scaler.columns(rows, chip.narrow));
    double[] values = new double[rows.length];
    Arrays.setAll(values, row -> targets.restore(scaled.get(0, row), 0));
    return values;
  }

  static double[][] column(double[] values) {
    return Arrays.stream(values).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
  }

  /**
   * The pivot is the feature of which the others explain least. Once that is no more than the
   * products' rounding, the features left are redundant, and weigh nothing.
   */
  private Matrix solve(Matrix system) {
    int n = system.rows;
    float largest = 0;
    for (int i = 0; i < n; i++) largest = Math.max(largest, system.get(i, i));
    float noise = largest * (chip.wide == Format.F16 ? 0x1p-8f : 1);
    if (chip.wide == Format.F32) noise *= chip.narrow == Format.F16 ? 0x1p-12f : 0x1p-18f;
    boolean[] used = new boolean[n];
    for (int step = 0; step < n; step++) {
      int pivot = -1;
      for (int i = 0; i < n; i++) {
        if (!used[i] && (pivot < 0 || system.get(i, i) > system.get(pivot, pivot))) pivot = i;
      }
      if (system.get(pivot, pivot) <= noise) break;
      used[pivot] = true;
      Matrix row = system.row(pivot);
      Matrix unit = chip.alu(row, Route.ALU_DIV, row.columns(pivot, 1).repeat(1, n + 1));
      Matrix column = system.columns(pivot, 1);
      Matrix factors = chip.alu(column, Route.ALU_MUL, Machine.like(column, -1));
      chip.addScaled(system, factors, unit.repeat(n, n + 1), system);
      chip.alu(null, Route.ALU_MOVE, unit, row);
      chip.listener.trained((double) step / n);
    }
    Matrix solution = Matrix.floats(1, n);
    for (int i = 0; i < n; i++) if (used[i]) solution.set(0, i, system.get(i, n));
    return solution;
  }
}
