package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/**
 * Arc tangent. With a = |x|, it is atan a, atan c + atan((a − c) / (1 + a·c)) or π/2 + atan(−1 /
 * a), whichever keeps the polynomial's argument small.
 */
public final class Atan {
  private static final float MIDDLE = 0.5625f;
  private static final float LARGE = 1.875f;

  /** The centre c, which keeps the reduced argument under ¼ wherever the result is under 1. */
  private static final float CENTRE = 0x1.e3680ap-1f;

  /**
   * The exact products of {@code CENTRE} and this with {@code SLOPE} are atan c and π/2, to over 30
   * bits.
   */
  private static final float RIGHT_ANGLE = 0x1.f5c0b2p0f;

  private static final float SLOPE = 0x1.9a562p-1f;

  private static final float A3 = -0x1.5554a4p-2f;
  private static final float A5 = 0x1.9958a8p-3f;
  private static final float A7 = -0x1.20a5f4p-3f;
  private static final float A9 = 0x1.9063e2p-4f;
  private static final float A11 = -0x1.712cf8p-5f;

  private Atan() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float c = a > MIDDLE ? CENTRE : 0f;
    float numerator = a - c;
    float denominator = fma(a, c, 1f);
    if (a > LARGE) {
      numerator = -1f;
      denominator = a;
      c = RIGHT_ANGLE;
    }
    float t = numerator / denominator;
    float z = Underflow.square(t);
    float p = fma(fma(fma(fma(A11, z, A9), z, A7), z, A5), z, A3);
    return Sign.give(fma(c, SLOPE, fma(t, z * p, t)), x);
  }
}
