package org.pudiannao.ml;

import java.util.Arrays;
import org.pudiannao.numeric.Format;

/**
 * Brings features into f16's range, as (x − centre) / unit. A feature that never varied in training
 * says nothing, and becomes 0.
 */
final class Scaler {
  private final double[] centres;
  private final double[] units;

  private Scaler(double[] centres, double[] units) {
    this.centres = centres;
    this.units = units;
  }

  /** Gives each feature a mean of 0 and a deviation of 1. */
  static Scaler standard(double[][] rows) {
    int features = rows[0].length;
    double[] means = new double[features];
    double[] ranges = new double[features];
    double[] first = rows[0];
    for (double[] row : rows) {
      for (int i = 0; i < features; i++) {
        means[i] += (row[i] - first[i]) / rows.length;
        ranges[i] = Math.max(ranges[i], Math.abs(row[i] - first[i]));
      }
    }
    Arrays.setAll(means, i -> first[i] + means[i]);
    // In units of the range, no square overflows or underflows.
    Scaler rough = new Scaler(means, ranges);
    double[] squares = new double[features];
    for (double[] row : rows) {
      for (int i = 0; i < features; i++) squares[i] += square(rough.scale(row[i], i));
    }
    double[] units = new double[features];
    for (int i = 0; i < features; i++) {
      units[i] = ranges[i] * Math.sqrt(squares[i] / rows.length);
      if (Double.isFinite(units[i])) continue;
      throw new IllegalArgumentException("feature " + (i + 1) + " spans more than a double holds");
    }
    return new Scaler(means, units);
  }

  /** One unit for all features, which keeps the proportions of distances. */
  Scaler common() {
    double unit = Arrays.stream(units).max().orElseThrow();
    return new Scaler(centres, Arrays.stream(units).map(own -> own == 0 ? 0 : unit).toArray());
  }

  /** Centres on the values nearest the means, so that an outlier costs the rest no precision. */
  Scaler anchored(double[][] rows) {
    double[] anchors = rows[0].clone();
    for (double[] row : rows) {
      for (int i = 0; i < anchors.length; i++) {
        if (Math.abs(row[i] - centres[i]) < Math.abs(anchors[i] - centres[i])) anchors[i] = row[i];
      }
    }
    return new Scaler(anchors, units);
  }

  /** The least power of two, from 1, that makes no row longer than {@code length}. */
  double shrinkage(double[][] rows, double length) {
    double longest = 0;
    for (double[] row : rows) {
      double sum = 0;
      for (int i = 0; i < row.length; i++) sum += square(scale(row[i], i));
      longest = Math.max(longest, sum);
    }
    double factor = 1;
    while (square(factor * length) < longest) factor *= 2;
    return factor;
  }

  Scaler shrunk(double factor) {
    return new Scaler(centres, Arrays.stream(units).map(unit -> unit * factor).toArray());
  }

  Scaler within(double[][] rows, double length) {
    return shrunk(shrinkage(rows, length));
  }

  /** How many features vary. */
  int varying() {
    return (int) Arrays.stream(units).filter(unit -> unit > 0).count();
  }

  double scale(double value, int feature) {
    return units[feature] == 0 ? 0 : (value - centres[feature]) / units[feature];
  }

  double restore(double scaled, int feature) {
    return centres[feature] + scaled * units[feature];
  }

  /** A row for each row, as HotBuf takes them. */
  Matrix rows(double[][] rows, Format format) {
    return fill(new Matrix(format, rows.length, units.length), rows);
  }

  /** A column for each row, as ColdBuf takes them. */
  Matrix columns(double[][] rows, Format format) {
    return fill(new Matrix(format, units.length, rows.length).transposed(), rows).transposed();
  }

  private Matrix fill(Matrix matrix, double[][] rows) {
    for (int row = 0; row < rows.length; row++) {
      for (int i = 0; i < units.length; i++) matrix.set(row, i, (float) scale(rows[row][i], i));
    }
    return matrix;
  }

  static double square(double x) {
    return x * x;
  }
}
