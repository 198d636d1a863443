package org.pudiannao.study;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * The least-squares line through a function's values from {@code first} to {@code last}.
 *
 * @param error the largest at the points fitted, relative to the value there, before rounding
 * @param split where a second segment would best start
 */
record Segment(float first, float last, float slope, float intercept, double error, float split) {
  private static final int POINTS = 33;

  /** A step this many times the median one is taken for a jump. */
  private static final int JUMP = 16;

  /** Errors are relative to no less than {@code floor}, or a zero would take every segment. */
  static Segment fit(DoubleUnaryOperator function, float first, float last, double floor) {
    double[] x = new double[POINTS];
    Arrays.setAll(x, i -> (float) (first + ((double) last - first) * i / (POINTS - 1)));
    x[POINTS - 1] = last;
    double[] y = Arrays.stream(x).map(function).toArray();
    double meanX = Arrays.stream(x).average().orElseThrow();
    double meanY = Arrays.stream(y).average().orElseThrow();
    double spread = 0;
    double rise = 0;
    for (int i = 0; i < POINTS; i++) {
      spread += (x[i] - meanX) * (x[i] - meanX);
      rise += (x[i] - meanX) * (y[i] - meanY);
    }
    double gradient = spread == 0 ? 0 : rise / spread;
    float slope = finite(gradient);
    float intercept = finite(meanY - slope * meanX);
    double error = 0;
    for (int i = 0; i < POINTS; i++) {
      double line = meanY + gradient * (x[i] - meanX);
      error = Math.max(error, Math.abs(line - y[i]) / Math.max(Math.abs(y[i]), floor));
    }
    return new Segment(
        first, last, slope, intercept, first < last ? error : 0, split(function, x, y));
  }

  /** At the float just after a jump, if there is one, and else in the middle. */
  private static float split(DoubleUnaryOperator function, double[] x, double[] y) {
    double[] steps = new double[POINTS - 1];
    Arrays.setAll(steps, i -> Math.abs(y[i + 1] - y[i]));
    double[] sorted = Arrays.stream(steps).sorted().toArray();
    int at = 0;
    while (steps[at] < sorted[steps.length - 1]) at++;
    float before = (float) x[at];
    float after = (float) x[at + 1];
    if (steps[at] > JUMP * sorted[steps.length / 2]) {
      while (Math.nextUp(before) < after) {
        float middle = between(before, after);
        double value = function.applyAsDouble(middle);
        if (Math.abs(value - y[at]) < Math.abs(value - y[at + 1])) before = middle;
        else after = middle;
      }
      double jump = Math.abs(function.applyAsDouble(after) - function.applyAsDouble(before));
      if (jump > steps[at] / 2) return after;
    }
    return between((float) x[0], (float) x[POINTS - 1]);
  }

  private static float finite(double value) {
    return (float) Math.clamp(value, -Float.MAX_VALUE, Float.MAX_VALUE);
  }

  /** Above {@code low}. */
  private static float between(float low, float high) {
    return Math.max(Math.nextUp(low), (float) (((double) low + high) / 2));
  }
}
