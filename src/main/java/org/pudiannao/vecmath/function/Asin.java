package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** Arc sine. Near zero, x + x³·P(x²); beyond, π/2 − 2·asin √((1 − |x|) / 2). */
public final class Asin {
  /** From here on the inner arc sine is under ½, which halves its rounding error. */
  private static final float NEAR_ONE = 0.546875f;

  private static final float A3 = 0x1.5556a2p-3f;
  private static final float A5 = 0x1.32bd2ep-4f;
  private static final float A7 = 0x1.7b237p-5f;
  private static final float A9 = 0x1.4c0ea6p-6f;
  private static final float A11 = 0x1.8e41aep-5f;

  private Asin() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float y = fma(a, -0.5f, 0.5f);
    float z = a < NEAR_ONE ? Underflow.square(x) : y;
    float excess = excess(z);
    if (a < NEAR_ONE) return fma(x, excess, x);
    float s = (float) Math.sqrt(y);
    // Rounding took (y − s²) / 2s off the root. Where that matters, 2s is near enough to 1.
    float low = fma(-s, s, y) - Pi.HALF_LOW / 2;
    return Sign.give(fma(s + fma(s, excess, low), -2f, Pi.HALF_HIGH), x);
  }

  /** (asin s − s) / s, for z = s². */
  static float excess(float z) {
    return z * fma(fma(fma(fma(A11, z, A9), z, A7), z, A5), z, A3);
  }
}
