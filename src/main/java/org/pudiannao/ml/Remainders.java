package org.pudiannao.ml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pudiannao.mlu.Route;

/**
 * Replaces vectors that others all but explain, as a year does its square, with what is left of
 * them. The ALU's f32 finds and magnifies that, where the MLU's f16 would round it away.
 */
final class Remainders {
  /** A remainder under this share of what it was taken from may be only f32's rounding. */
  private static final double ROUNDING = 0x1p-17;

  @SuppressWarnings("ArrayRecordComponent")
  private record Step(int[] replaced, Matrix weights, Matrix gains) {}

  private final Machine chip;
  private final Matrix vectors;
  private final List<Step> steps = new ArrayList<>();

  private final BitSet changed = new BitSet();

  /** For each vector, the size of the values whose rounding it carries. */
  private final double[] origins;

  /** The vectors are the rows of a whole f32 matrix. */
  Remainders(Machine chip, Matrix vectors) {
    this.chip = chip;
    this.vectors = vectors;
    origins = new double[vectors.rows];
    Arrays.setAll(origins, i -> peak(vectors.row(i)));
  }

  /** Takes weighted vectors from each of some others; false if that leaves nothing of any. */
  boolean take(int[] replaced, Matrix weights) {
    Step step = new Step(replaced, weights, Matrix.floats(replaced.length, 1));
    Matrix left = subtract(step, vectors);
    boolean any = false;
    for (int row = 0; row < replaced.length; row++) {
      double origin = origins[replaced[row]];
      for (int i = 0; i < origins.length; i++) {
        origin = Math.max(origin, Math.abs(weights.get(row, i)) * origins[i]);
      }
      double peak = peak(left.row(row));
      if (peak <= ROUNDING * origin) continue;
      step.gains().set(row, 0, (float) (1 / peak));
      origins[replaced[row]] = origin / peak;
      changed.set(replaced[row]);
      any = true;
    }
    steps.add(step);
    replace(step, left, vectors);
    return any;
  }

  /** Of the vectors, whether one is still as it was given. */
  boolean isOriginal(int vector) {
    return !changed.get(vector);
  }

  /** Does to the rows of another matrix all that it has done to the vectors. */
  Matrix repeatOn(Matrix others) {
    for (Step step : steps) replace(step, subtract(step, others), others);
    return others;
  }

  private Matrix subtract(Step step, Matrix all) {
    return chip.addProduct(all.gather(step.replaced()), chip.negated(step.weights()), all);
  }

  private void replace(Step step, Matrix left, Matrix all) {
    for (int row = 0; row < left.rows; row++) {
      Matrix gain = step.gains().row(row).repeat(1, left.columns);
      chip.alu(left.row(row), Route.ALU_MUL, gain, all.row(step.replaced()[row]));
    }
  }

  private static double peak(Matrix row) {
    float peak = 0;
    for (int i = 0; i < row.columns; i++) peak = Math.max(peak, Math.abs(row.get(0, i)));
    return peak;
  }
}
