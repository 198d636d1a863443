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
  private static final Phase SEPARATE =
      Phase.empty(
          "separate",
          "takes from a column or row what the others explain, if that is nearly all",
          "scales what is left");
  private static final Phase PREDICT =
      Phase.empty("predict", "dot products", "standardises the rows; restores the target's units");

  /** Each round magnifies a remainder several times over, and f32 soon has no bits left. */
  private static final int MOST_ROUNDS = 7;

  private final Machine chip;
  private final Scaler scaler;
  private final Scaler targets;
  private final Remainders remainders;
  private final Matrix weights;

  /** Too few rows fit many weights exactly. The smallest of those are a sum of the rows. */
  private final boolean few;

  Regression(Machine chip, Dataset data) {
    this.chip = chip;
    chip.enter(PRODUCTS);
    double[][] y = column(data.numbers());
    scaler = Scaler.standard(data.rows).within(data.rows, Neighbours.LONGEST_ROW);
    targets = Scaler.standard(y).within(y, Neighbours.LONGEST_ROW);
    few = data.size() <= scaler.varying();
    Matrix vectors =
        few ? scaler.rows(data.rows, Format.F32) : scaler.columns(data.rows, Format.F32);
    remainders = new Remainders(chip, vectors);
    Elimination solved = solve(vectors, wanted(y));
    for (int round = 1; round < MOST_ROUNDS && separate(solved); round++) {
      solved = solve(vectors, wanted(y));
    }
    weights = few ? sumOfRows(vectors, solved, wanted(y)) : solved.weights(vectors.rows);
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    Matrix columns = scaler.columns(rows, Format.F32);
    Matrix scaled =
        few
            ? chip.addProduct(Matrix.floats(1, rows.length), weights, columns)
            : chip.sums(Route.DOT, weights, remainders.repeatOn(columns));
    double[] values = new double[rows.length];
    Arrays.setAll(values, row -> targets.restore(scaled.get(0, row), 0));
    return values;
  }

  static double[][] column(double[] values) {
    return Arrays.stream(values).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
  }

  private Matrix wanted(double[][] y) {
    Matrix wanted = targets.rows(y, Format.F32);
    return few ? remainders.repeatOn(wanted) : wanted;
  }

  /** The terms may all but cancel, so the ALUs sum them, and what that misses is fitted again. */
  private Matrix sumOfRows(Matrix rows, Elimination solved, Matrix wanted) {
    Matrix sum = chip.addProduct(Matrix.floats(1, rows.columns), solved.weights(rows.rows), rows);
    chip.addProduct(wanted.transposed(), chip.negated(sum), rows.transposed());
    return chip.addProduct(sum, solve(rows, wanted).weights(rows.rows), rows);
  }

  private Elimination solve(Matrix vectors, Matrix wanted) {
    chip.enter(PRODUCTS);
    int n = vectors.rows;
    Matrix system = Matrix.floats(n, n + 1);
    Matrix across = new Matrix(chip.narrow, vectors.columns, n);
    chip.alu(null, Route.ALU_MOVE, vectors.transposed(), across);
    chip.sums(Route.DOT, vectors, across, system.columns(0, n));
    if (few) chip.alu(null, Route.ALU_MOVE, wanted, system.columns(n, 1));
    else chip.sums(Route.DOT, vectors, wanted, system.columns(n, 1));
    chip.enter(SOLVE);
    return new Elimination(chip, system, remainders::isOriginal);
  }

  /** Whether the vectors that were left out have anything of their own. */
  private boolean separate(Elimination solved) {
    int[] explained = solved.explained();
    if (explained.length == 0) return false;
    chip.enter(SEPARATE);
    return remainders.take(explained, solved.weights(explained));
  }
}
