package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** The logistic function, 1 / (1 + e⁻ˣ). */
public final class Sigmoid {
  /** Up to here 2ⁿ + 1 is exact. */
  private static final float ORDINARY = 16f;

  private Sigmoid() {}

  public static float of(float x) {
    if (Bits.exceeds(x, ORDINARY)) {
      float e = Exp.of(-Math.abs(x));
      return x < 0f ? fma(-e, e, e) : 1f - e;
    }
    // The denominator is rounded once, which two ULPs need.
    float shifted = Exp.shifted(-x);
    float r = Exp.remainder(-x, shifted);
    float power = Scale.quickly(1f, shifted);
    return 1f / fma(Underflow.product(power, r), Exp.slope(r), power + 1f);
  }
}
