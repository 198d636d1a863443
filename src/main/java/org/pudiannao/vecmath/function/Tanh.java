package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Hyperbolic tangent. Near zero, x − x³ / Q(x²); beyond, 1 − 2 / (exp 2|x| + 1). */
public final class Tanh {
  private static final float NEAR_ONE = 0.90625f;

  /** From here on the result rounds to 1. */
  private static final float SATURATED = 10f;

  /** Adding this rounds to an integer n, and leaves the exponent of 2ⁿ in the low bits. */
  private static final float SHIFT = 0x1.8p23f + 127;

  private static final float TWO_OVER_LN2 = 0x1.715476p1f;
  private static final float HALF_LN2 = 0x1.62e43p-2f;

  private static final float Q2 = 0x1.333322p0f;
  private static final float Q4 = -0x1.75f672p-8f;
  private static final float Q6 = 0x1.ef31aap-13f;
  private static final float E2 = 0x1.fffffap0f;
  private static final float E3 = 0x1.555492p0f;
  private static final float E4 = 0x1.555a26p-1f;
  private static final float E5 = 0x1.12397ep-2f;
  private static final float E6 = 0x1.694c8ep-4f;

  private Tanh() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float z = Underflow.square(a);
    float base = a;
    float top = z;
    float bottom;
    if (a > NEAR_ONE) {
      base = 1f;
      top = -2f;
      bottom = expPlusOne(Bits.least(a, SATURATED));
    } else {
      bottom = fma(fma(fma(-Q6, z, -Q4), z, -Q2), z, -3f);
    }
    return Sign.give(fma(base, top / bottom, base), x);
  }

  /** exp 2a + 1, where exp 2a is 2ⁿ·exp 2r, with |r| ≤ ln 2 / 4. */
  private static float expPlusOne(float a) {
    float shifted = fma(a, TWO_OVER_LN2, SHIFT);
    float r = fma(shifted - SHIFT, -HALF_LN2, a);
    float power = intBitsToFloat(floatToRawIntBits(shifted) << 23);
    float z = Underflow.square(r);
    float p = fma(fma(E6, z, fma(E5, r, E4)), z, fma(E3, r, E2));
    return fma(power, fma(p, z, r + r), power + 1f);
  }
}
