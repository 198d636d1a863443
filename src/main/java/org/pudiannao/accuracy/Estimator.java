package org.pudiannao.accuracy;

import java.util.Arrays;

/**
 * A reference's values on a batch, from few calls of it. Neighbouring floats are evenly spaced, so
 * a smooth function can be interpolated, and a circular one follows from the addition theorems.
 */
final class Estimator {
  private static final double TOLERANCE = 1e-5;

  private static final int FEWEST_INTERPOLATED = 16;

  /** Under this, a sum of two products of sines has lost too many digits. */
  private static final double CANCELLED = 1e-3;

  private static final Reference SINE = Reference.named("sin");
  private static final Reference COSINE = Reference.named("cos");

  private final Reference reference;
  private final double[] values = new double[Batch.CAPACITY];

  // The sine and cosine of each multiple of the spacing.
  private final double[] sines = new double[Batch.CAPACITY];
  private final double[] cosines = new double[Batch.CAPACITY];
  private double spacing = Double.NaN;

  Estimator(Reference reference) {
    this.reference = reference;
  }

  /** How many ULPs {@link #estimate} may be from the reference's own values. */
  double tolerance(Batch batch) {
    return switch (shape(batch)) {
      case UNKNOWN, MONOTONIC -> 0;
      case SMOOTH, SINE, COSINE, TANGENT -> TOLERANCE;
    };
  }

  /** Valid until the next call. */
  double[] estimate(Batch batch) {
    switch (shape(batch)) {
      case UNKNOWN -> call(batch);
      case MONOTONIC -> {
        double first = reference.at(batch.x[0], 0);
        if (Double.compare(first, reference.at(batch.x[batch.count - 1], 0)) != 0) call(batch);
        else Arrays.fill(values, first);
      }
      case SMOOTH -> interpolate(batch.x, 0, batch.count - 1);
      case SINE, COSINE, TANGENT -> {
        if (Math.abs(batch.x[0]) >= 1) rotate(batch.x, batch.count);
        else interpolate(batch.x, 0, batch.count - 1);
      }
    }
    return values;
  }

  private Reference.Shape shape(Batch batch) {
    boolean even = batch.consecutive && batch.count > FEWEST_INTERPOLATED;
    return even ? reference.shape() : Reference.Shape.UNKNOWN;
  }

  private void call(Batch batch) {
    for (int i = 0; i < batch.count; i++) values[i] = reference.at(batch.x[i], batch.y[i]);
  }

  /** A cubic through four points, if it also passes through two more; or else the two halves. */
  private void interpolate(float[] x, int first, int last) {
    int span = last - first;
    if (span < FEWEST_INTERPOLATED) {
      for (int i = first; i <= last; i++) values[i] = saturated(x[i]);
      return;
    }
    int[] at = {0, span / 4, span - span / 4, span, span / 8, span / 2};
    double[] known = new double[at.length];
    boolean constant = true;
    for (int k = 0; k < at.length; k++) {
      known[k] = saturated(x[first + at[k]]);
      constant &= Double.compare(known[k], known[0]) == 0;
    }
    Cubic cubic = Cubic.through(at, known);
    if (constant) {
      Arrays.fill(values, first, last + 1, known[0]);
    } else if (cubic.fits(at, known)) {
      for (int i = 0; i <= span; i++) values[first + i] = cubic.at(i);
    } else {
      interpolate(x, first, first + span / 2);
      interpolate(x, first + span / 2 + 1, last);
    }
  }

  /** Far beyond the floats, all values are alike. */
  private double saturated(float x) {
    double value = reference.at(x, 0);
    if (Math.abs(value) > 0x1p130) return Math.copySign(Double.POSITIVE_INFINITY, value);
    return Math.abs(value) < 0x1p-200 ? Math.copySign(0, value) : value;
  }

  /** In Newton's form, with knots at 0, {@code second} and {@code third}. */
  private record Cubic(int second, int third, double c0, double c1, double c2, double c3) {
    static Cubic through(int[] at, double[] known) {
      double[] c = known.clone();
      for (int order = 1; order <= 3; order++) {
        for (int k = 3; k >= order; k--) c[k] = (c[k] - c[k - 1]) / (at[k] - at[k - order]);
      }
      return new Cubic(at[1], at[2], c[0], c[1], c[2], c[3]);
    }

    double at(double i) {
      return c0 + i * (c1 + (i - second) * (c2 + (i - third) * c3));
    }

    /** Judged by the ULP of the end that is nearer to zero, which it must not cross. */
    boolean fits(int[] at, double[] known) {
      double allowed =
          TOLERANCE / 2 * Math.ulp((float) Math.min(Math.abs(known[0]), Math.abs(known[3])));
      return known[0] * known[3] > 0
          && Double.isFinite(allowed)
          && Math.abs(at(at[4]) - known[4]) <= allowed
          && Math.abs(at(at[5]) - known[5]) <= allowed;
    }
  }

  private void rotate(float[] x, int count) {
    double step = (double) x[1] - x[0];
    if (step != spacing) {
      spacing = step;
      for (int i = 0; i < Batch.CAPACITY; i++) {
        sines[i] = SINE.at(i * step, 0);
        cosines[i] = COSINE.at(i * step, 0);
      }
    }
    double firstSine = SINE.at(x[0], 0);
    double firstCosine = COSINE.at(x[0], 0);
    Reference.Shape shape = reference.shape();
    for (int i = 0; i < count; i++) {
      double sine = firstSine * cosines[i] + firstCosine * sines[i];
      double cosine = firstCosine * cosines[i] - firstSine * sines[i];
      if (Math.abs(sine * cosine) < CANCELLED) values[i] = reference.at(x[i], 0);
      else if (shape == Reference.Shape.TANGENT) values[i] = sine / cosine;
      else values[i] = shape == Reference.Shape.SINE ? sine : cosine;
    }
  }
}
