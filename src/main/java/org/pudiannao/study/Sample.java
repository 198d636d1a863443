package org.pudiannao.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.ElementType;
import org.pudiannao.numeric.Ulp;

/** Inputs that a type holds exactly, with the function's true values. */
final class Sample {
  private static final int HALVES = 1 << 16;
  private static final float[] SPECIAL = {
    0f,
    -0f,
    1f,
    -1f,
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.MIN_VALUE,
    Float.MAX_VALUE
  };

  final float[][] inputs;
  private final ElementType type;
  private final double[] exact;

  private Sample(Specimen specimen, ElementType type, float[] x, float[] y) {
    for (int i = 0; type == ElementType.F16 && i < x.length; i++) {
      x[i] = type.format().widen(type.format().narrow(x[i]));
      y[i] = type.format().widen(type.format().narrow(y[i]));
    }
    this.type = type;
    this.inputs = specimen.arity() == 1 ? new float[][] {x} : new float[][] {x, y};
    this.exact = new double[x.length];
    Arrays.setAll(exact, i -> specimen.exact(x[i], y[i]));
  }

  /** Spread evenly over the typical interval. */
  static Sample typical(Specimen specimen, ElementType type, int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] x = uniform(specimen, count, random);
    BuiltIn function = specimen.builtIn().orElse(null);
    float[] y =
        function == null
            ? uniform(specimen, count, random)
            : function.typicalSecondInputs(count, random);
    return new Sample(specimen, type, x, y);
  }

  /** Every half, or as many random floats, and the special values; none on which Java throws. */
  static Sample wide(Specimen specimen, ElementType type, long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    List<float[]> pairs = new ArrayList<>();
    for (int i = 0; i < HALVES; i++) {
      pairs.add(
          type == ElementType.F16
              ? new float[] {
                Float.float16ToFloat((short) i), Float.float16ToFloat((short) random.nextInt())
              }
              : new float[] {
                Float.intBitsToFloat(random.nextInt()), Float.intBitsToFloat(random.nextInt())
              });
    }
    for (float x : SPECIAL) for (float y : SPECIAL) pairs.add(new float[] {x, y});
    pairs.removeIf(pair -> !specimen.accepts(pair[0], pair[1]));
    float[][] sides = new float[2][pairs.size()];
    for (int i = 0; i < 2 * pairs.size(); i++) sides[i % 2][i / 2] = pairs.get(i / 2)[i % 2];
    return new Sample(specimen, type, sides[0], sides[1]);
  }

  int size() {
    return exact.length;
  }

  /** In ULPs, among the results that there are. */
  double largestError(float[] results) {
    double largest = 0;
    for (int i = 0; i < results.length; i++) {
      largest = Math.max(largest, Ulp.error(type.format(), results[i], exact[i]));
    }
    return largest;
  }

  /**
   * The errors of an approximation. Near a zero it may well have the wrong sign, which here counts
   * as the distance that it is, and not as infinite.
   */
  Errors approximation(float[] results) {
    double[] ulps = new double[size()];
    double absolute = 0;
    for (int i = 0; i < ulps.length; i++) {
      float largest = type == ElementType.F16 ? 65504 : Float.MAX_VALUE;
      double distance = Math.abs(Math.clamp(results[i], -largest, largest) - exact[i]);
      ulps[i] = Ulp.error(type.format(), results[i], exact[i]);
      if (ulps[i] > 0) absolute = Math.max(absolute, distance);
      if (Double.isInfinite(ulps[i])) ulps[i] = distance / spacing((float) exact[i]);
    }
    Arrays.sort(ulps);
    return new Errors(ulps[ulps.length - 1], ulps[ulps.length / 2], absolute);
  }

  /** The share of the inputs outside the interval whose results are wrong by over a hundredth. */
  double wrongOutside(float low, float high, float[] results) {
    int outside = 0;
    int wrong = 0;
    for (int i = 0; i < results.length; i++) {
      if (!(inputs[0][i] < low || inputs[0][i] > high)) continue;
      outside++;
      boolean close = Math.abs(results[i] - exact[i]) <= 0.01 * Math.abs(exact[i]);
      if (!close && Ulp.error(type.format(), results[i], exact[i]) > 1) wrong++;
    }
    return (double) wrong / Math.max(1, outside);
  }

  private double spacing(float value) {
    return type == ElementType.F32 ? Math.ulp(value) : Math.max(0x1p13 * Math.ulp(value), 0x1p-24);
  }

  private static float[] uniform(Specimen specimen, int count, SplittableRandom random) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++)
      values[i] = (float) random.nextDouble(specimen.low(), specimen.high());
    return values;
  }
}
