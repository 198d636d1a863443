package org.pudiannao.ml;

import java.util.Arrays;
import org.pudiannao.mlu.Route;
import org.pudiannao.numeric.Format;

/** Cuts each feature into intervals of about equal counts, so that its scale means nothing. */
final class Bins {
  static final int MOST = 256;

  private static final int SAMPLE = 512;
  private static final int ROWS_AT_ONCE = 256;

  static final Phase PHASE =
      Phase.empty(
          "bin",
          "ranks a sample of each feature; compares values with the edges",
          "standardises; picks the edges by rank, and the next one to compare with");

  /** The most that any feature has. */
  final int count;

  private final Machine chip;
  private final Scaler scaler;
  private final float[][] edges;

  Bins(Machine chip, Dataset data, int most) {
    this.chip = chip;
    chip.enter(PHASE);
    scaler = Scaler.standard(data.rows).anchored(data.rows);
    Matrix sample = scaler.columns(sample(data.rows), chip.wide);
    edges = new float[data.features()][];
    Arrays.setAll(edges, feature -> edges(sorted(sample.row(feature)), most));
    count = Arrays.stream(edges).mapToInt(own -> own.length + 1).max().orElseThrow();
  }

  int countOf(int feature) {
    return edges[feature].length + 1;
  }

  /** Each value's bin, by binary search. */
  Matrix of(double[][] rows) {
    int features = edges.length;
    Matrix bins = new Matrix(Format.F16, rows.length, features);
    for (int from = 0; from < rows.length; from += ROWS_AT_ONCE) {
      double[][] some = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + ROWS_AT_ONCE));
      Matrix values = scaler.rows(some, Format.F32).reshaped(1, some.length * features);
      Matrix found = Matrix.floats(1, values.columns);
      Matrix next = Matrix.floats(1, values.columns);
      for (int step = Integer.highestOneBit(count - 1); step > 0; step /= 2) {
        nextEdges(found.array(), step, next.array());
        chip.addScaled(found, step, chip.update(next, Route.ALU_LESS, values), found);
      }
      Matrix to = bins.rows(from, some.length).reshaped(1, values.columns);
      chip.alu(null, Route.ALU_MOVE, found, to);
    }
    return bins;
  }

  /** For each bin and feature, how many of some rows compare so with that bin. */
  Matrix count(Route comparison, Matrix bins, int[] rows) {
    Matrix numbers = Matrix.rowNumbers(Format.F16, count, rows.length);
    return chip.sums(comparison, numbers, bins.gather(rows));
  }

  private void nextEdges(float[] found, int step, float[] next) {
    for (int at = 0; at < found.length; at += edges.length) {
      for (int feature = 0; feature < edges.length; feature++) {
        int edge = (int) found[at + feature] + step - 1;
        float[] own = edges[feature];
        next[at + feature] = edge < own.length ? own[edge] : Float.POSITIVE_INFINITY;
      }
    }
  }

  /** Rows spread by the golden ratio, which no period in the data matches, and the extremes. */
  private static double[][] sample(double[][] rows) {
    if (rows.length <= SAMPLE) return rows;
    double[][] sample = new double[SAMPLE][];
    Arrays.setAll(sample, i -> rows[(int) (i * (Math.sqrt(5) - 1) / 2 % 1 * rows.length)]);
    double[] least = rows[0].clone();
    double[] most = rows[0].clone();
    for (double[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        least[i] = Math.min(least[i], row[i]);
        most[i] = Math.max(most[i], row[i]);
      }
    }
    sample[0] = least;
    sample[1] = most;
    return sample;
  }

  /** Each value goes where the number of smaller ones says; equal ones then fill the gaps. */
  private float[] sorted(Matrix values) {
    int n = values.columns;
    Matrix ranks = chip.sums(Route.COUNT_LESS, values, values.repeat(n, n));
    float[] sorted = new float[n];
    Arrays.fill(sorted, Float.NaN);
    for (int i = 0; i < n; i++) sorted[ranks.whole(0, i)] = values.get(0, i);
    for (int i = 1; i < n; i++) if (Float.isNaN(sorted[i])) sorted[i] = sorted[i - 1];
    return sorted;
  }

  /** A bin ends once it has its share of what is left, or each value left can have its own. */
  private static float[] edges(float[] sorted, int most) {
    int steps = 0;
    for (int i = 1; i < sorted.length; i++) if (sorted[i] > sorted[i - 1]) steps++;
    float[] edges = new float[most - 1];
    int made = 0;
    for (int i = 1, start = 0; i < sorted.length && made < edges.length; i++) {
      if (sorted[i] == sorted[i - 1]) continue;
      boolean full = (i - start) * (most - made) >= sorted.length - start;
      if (full || steps <= edges.length - made) {
        edges[made++] = Math.min((sorted[i - 1] + sorted[i]) / 2, Math.nextDown(sorted[i]));
        start = i;
      }
      steps--;
    }
    return Arrays.copyOf(edges, made);
  }
}
