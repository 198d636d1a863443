package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Arc cosine. Near zero, π/2 − asin x; beyond, 2·asin √((1 − |x|) / 2), or π less that. */
public final class Acos {
  /** Up to here the result is over 1, and its ULP twice that of the arc sine. */
  private static final float NEAR_ONE = 0.53125f;

  private Acos() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float y = fma(a, -0.5f, 0.5f);
    float z = a < NEAR_ONE ? Underflow.square(x) : y;
    float excess = Asin.excess(z);
    float angle;
    float offset;
    if (a < NEAR_ONE) {
      angle = fma(x, excess, x);
      offset = -Pi.HALF_COFACTOR;
    } else {
      float square = fma(a, -2f, 2f);
      float s = (float) Math.sqrt(square);
      // Negating the exponent gives −1 / 2s to within an eighth: enough to undo the root's
      // rounding.
      float slope = intBitsToFloat(0xfe70_0000 - floatToRawIntBits(s));
      angle = s + fma(s, excess, fma(s, s, -square) * slope);
      offset = x < 0f ? -2 * Pi.HALF_COFACTOR : 0f;
    }
    return Math.abs(fma(offset, Pi.HALF_FACTOR, angle));
  }
}
