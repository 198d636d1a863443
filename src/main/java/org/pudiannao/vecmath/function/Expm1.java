package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** eˣ − 1. With x = n·ln 2 + r and q = eʳ − 1, it is 2ⁿ·q + (2ⁿ − 1). */
public final class Expm1 {
  /** Up to here 2ⁿ − 1 is exact. */
  private static final float ORDINARY = 16.5f;

  /** Keeps q in [−¼, ½], where its rounding costs the result a quarter of a ULP. */
  private static final float BIAS = -0x1.5c01a4p-4f;

  private static final float E2 = 0x1p-1f;
  private static final float E3 = 0x1.55555ap-3f;
  private static final float E4 = 0x1.555524p-5f;
  private static final float E5 = 0x1.11060cp-7f;
  private static final float E6 = 0x1.6ce208p-10f;
  private static final float E7 = 0x1.b74e8p-13f;

  private Expm1() {}

  public static float of(float x) {
    float shifted = shifted(x);
    float r = Exp.remainder(x, shifted);
    float p = fma(fma(fma(fma(fma(E7, r, E6), r, E5), r, E4), r, E3), r, E2);
    // Adding 0 here, and negating 1 − 2ⁿ below, keep the sign of a zero.
    float q = fma(r, fma(r, p, 0f), r);
    if (Bits.exceeds(x, ORDINARY)) return far(x, shifted, q);
    float power = Scale.quickly(1f, shifted);
    return fma(power, q, -(1f - power));
  }

  /** n, as {@link Scale} takes it, for an r from log ¾ to log 1½. */
  static float shifted(float x) {
    return fma(x, Exp.LOG2_E, BIAS) + Scale.SHIFT;
  }

  /**
   * Far to the left it rounds to −1 or the float above; far to the right it is 2ⁿ·(1 + (q − 2⁻ⁿ)).
   */
  private static float far(float x, float shifted, float q) {
    if (x < 0f) return x < -17.33f ? -1f : -0x1.fffffep-1f;
    float one = x > 30f ? 0f : Scale.quicklyOver(1f, shifted);
    return Scale.carefully(1f + (q - one), shifted);
  }
}
