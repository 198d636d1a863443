package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Sine. With x = n·π/2 + r and |r| ≤ π/4, it is ±sin r or ±cos r. */
public final class Sin {
  private static final float S3 = -0x1.555546p-3f;
  private static final float S5 = 0x1.110778p-7f;
  private static final float S7 = -0x1.9953ep-13f;

  /** Of half the cosine. */
  private static final float C2 = -0x1p-2f;

  private static final float C4 = 0x1.55554ap-6f;
  private static final float C6 = -0x1.6c0c2ap-11f;
  private static final float C8 = 0x1.99e902p-17f;

  private Sin() {}

  public static float of(float x) {
    return Quadrant.reduce(Quadrant.SINE, x);
  }

  /** The sine of n·π/2 + r − excess. */
  static float inQuadrant(int n, float r, float excess) {
    // The four quadrants give 0, 2, −0 and −2.
    float turn = intBitsToFloat(n << 30);
    float z = Underflow.square(r);
    if (turn == 0f) {
      float sine = r - fma(Underflow.product(z, r), fma(fma(-S7, z, -S5), z, -S3), excess);
      return intBitsToFloat(floatToRawIntBits(sine) ^ (n << 30));
    }
    return turn * fma(fma(r, r, r * -2f * excess), fma(fma(fma(C8, z, C6), z, C4), z, C2), 0.5f);
  }
}
