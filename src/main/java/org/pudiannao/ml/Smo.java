package org.pudiannao.ml;

import java.util.LinkedHashMap;
import java.util.Map;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Route;

/**
 * Sequential minimal optimisation of one machine, on the pair of rows that violates the optimum's
 * conditions most. The first rows are the positive class.
 */
final class Smo {
  private static final Phase KERNEL =
      Phase.empty(
          "kernel",
          "distances, and their exponentials by interpolation",
          "standardises; keeps recent rows of the kernel");
  private static final Phase OPTIMISE =
      Phase.empty(
          "optimise",
          "updates every row's error, and sorts out the worst in each of 16 columns",
          "picks the worst pair of those, and its step");

  private static final int WIDTH = 16;
  private static final int KEPT_FLOATS = 1 << 25;
  private static final double TOLERANCE = 1e-3;

  /** Added to the error of a row that cannot move that way. An f16 holds it. */
  private static final float BARRED = 0x1p15f;

  /** Each row's weight, from 0 to the cost. */
  final double[] alphas;

  private final Machine chip;
  private final Matrix rows;
  private final Matrix columns;
  private final Misc.Table kernel;
  private final int positives;
  private final double cost;
  private final Map<Integer, Matrix> kept = new LinkedHashMap<>(16, 0.75f, true);

  /** The decision without its bias, less the sign of the class. Padding follows. */
  private final Matrix errors;

  private final Matrix mayRise;
  private final Matrix mayFall;
  private final Matrix keys;

  Smo(Machine chip, Matrix rows, int positives, Misc.Table kernel, double cost) {
    this.chip = chip;
    this.rows = rows;
    this.positives = positives;
    this.kernel = kernel;
    this.cost = cost;
    int n = rows.rows;
    alphas = new double[n];
    chip.enter(KERNEL);
    columns =
        chip.alu(null, Route.ALU_MOVE, rows.transposed(), new Matrix(rows.format, rows.columns, n));
    int padded = Math.ceilDiv(n, WIDTH) * WIDTH;
    errors = Matrix.floats(1, padded);
    mayRise = Matrix.floats(1, padded);
    mayFall = Matrix.floats(1, padded);
    keys = Matrix.floats(1, padded);
    for (int i = 0; i < padded; i++) {
      if (i < n) errors.set(0, i, (float) -sign(i));
      bar(i);
    }
  }

  /** Optimises, and gives the bias. */
  double solve() {
    Matrix live = errors.columns(0, alphas.length);
    long mostSteps = 100_000 + 1000L * alphas.length;
    for (long steps = 0; steps < mostSteps; steps++) {
      chip.enter(OPTIMISE);
      int up = least(chip.alu(mayRise, Route.ALU_ADD, errors, keys));
      int down = least(chip.alu(mayFall, Route.ALU_SUB, errors, keys));
      double gap = (double) errors.get(0, down) - errors.get(0, up);
      if (gap < TOLERANCE) return -(errors.get(0, up) + gap / 2);
      Matrix upRow = kernelRow(up);
      Matrix downRow = kernelRow(down);
      double curvature = (double) upRow.get(0, up) + downRow.get(0, down) - 2 * upRow.get(0, down);
      double step = gap / Math.max(curvature, 1e-6);
      step = Math.min(step, Math.min(room(up, 1), room(down, -1)));
      move(up, step);
      move(down, -step);
      chip.enter(OPTIMISE);
      chip.addScaled(live, step, upRow, live);
      chip.addScaled(live, -step, downRow, live);
    }
    throw new IllegalArgumentException("the SVM did not converge; try a smaller cost");
  }

  private int least(Matrix values) {
    Matrix least = chip.least(values.reshaped(values.columns / WIDTH, WIDTH));
    int best = least.whole(1, 0) * WIDTH;
    for (int column = 1; column < WIDTH; column++) {
      int at = least.whole(1, column) * WIDTH + column;
      if (values.get(0, at) < values.get(0, best)) best = at;
    }
    return best;
  }

  private Matrix kernelRow(int row) {
    Matrix values = kept.get(row);
    if (values != null) return values;
    chip.enter(KERNEL);
    values = Matrix.floats(1, alphas.length);
    chip.sums(Route.DISTANCE, rows.row(row), columns, null, kernel, values);
    if ((long) kept.size() * alphas.length > KEPT_FLOATS) {
      kept.remove(kept.keySet().iterator().next());
    }
    kept.put(row, values);
    return values;
  }

  /** How far a row's signed weight can go in a direction. */
  private double room(int row, int direction) {
    return direction == sign(row) ? cost - alphas[row] : alphas[row];
  }

  private void move(int row, double step) {
    double alpha = alphas[row] + sign(row) * step;
    double slack = cost * 1e-9;
    alphas[row] = alpha < slack ? 0 : alpha > cost - slack ? cost : alpha;
    bar(row);
  }

  private void bar(int row) {
    boolean real = row < alphas.length;
    mayRise.set(0, row, real && room(row, 1) > 0 ? 0 : BARRED);
    mayFall.set(0, row, real && room(row, -1) > 0 ? 0 : BARRED);
  }

  private int sign(int row) {
    return row < positives ? 1 : -1;
  }
}
