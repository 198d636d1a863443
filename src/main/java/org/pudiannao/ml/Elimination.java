package org.pudiannao.ml;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pudiannao.mlu.Route;
import org.pudiannao.numeric.Format;

/**
 * Gauss-Jordan elimination, in place, of some vectors' dot products with one more column beside
 * them. The pivot is the vector of which the others explain least.
 */
final class Elimination {
  /** Any smaller share of a vector's square is too near the rounding of the dot products. */
  private final double leastShare;

  private final Matrix system;
  private final float[] squares;
  private final boolean[] used;

  /** The {@code preferred} vectors are pivots before any others. */
  Elimination(Machine chip, Matrix system, IntPredicate preferred) {
    this.system = system;
    leastShare = chip.wide == Format.F16 ? 0x1p-4 : 0x1p-6;
    int n = system.rows;
    squares = new float[n];
    for (int i = 0; i < n; i++) squares[i] = system.get(i, i);
    used = new boolean[n];
    for (int step = 0; step < n; step++) {
      int pivot = pivot(preferred);
      if (pivot < 0) pivot = pivot(_ -> true);
      if (pivot < 0) break;
      used[pivot] = true;
      Matrix row = system.row(pivot);
      Matrix unit = chip.alu(row, Route.ALU_DIV, row.columns(pivot, 1).repeat(1, n + 1));
      Matrix factors = chip.negated(system.columns(pivot, 1));
      chip.addScaled(system, factors, unit.repeat(n, n + 1), system);
      chip.alu(null, Route.ALU_MOVE, unit, row);
      chip.listener.trained((double) step / n);
    }
  }

  /** The vectors that are not zero, and that the pivots all but explain. */
  int[] explained() {
    return IntStream.range(0, used.length).filter(i -> !used[i] && squares[i] > 0).toArray();
  }

  /** A row for each of some columns: the weights of the pivots that come nearest to it. */
  Matrix weights(int... columns) {
    Matrix weights = Matrix.floats(columns.length, used.length);
    for (int row = 0; row < columns.length; row++) {
      for (int i = 0; i < used.length; i++) {
        if (used[i]) weights.set(row, i, system.get(i, columns[row]));
      }
    }
    return weights;
  }

  private int pivot(IntPredicate among) {
    return IntStream.range(0, used.length)
        .filter(i -> among.test(i) && share(i) >= leastShare)
        .reduce((best, i) -> system.get(i, i) > system.get(best, best) ? i : best)
        .orElse(-1);
  }

  private double share(int vector) {
    return used[vector] || squares[vector] == 0 ? 0 : system.get(vector, vector) / squares[vector];
  }
}
