package org.pudiannao.vecmath.function;

import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Sine. With x = n·π/2 + r and |r| ≤ π/4, it is ±sin r or ±cos r. */
public final class Sin {
  private static final float S3 = -0x1.555546p-3f;
  private static final float S5 = 0x1.110778p-7f;
  private static final float S7 = -0x1.9953ep-13f;

  private static final float C2 = -0x1p-1f;
  private static final float C4 = 0x1.55554ap-5f;
  private static final float C6 = -0x1.6c0c2ap-10f;
  private static final float C8 = 0x1.99e902p-16f;

  private Sin() {}

  public static float of(float x) {
    return Quadrant.reduce(Quadrant.SINE, x);
  }

  /** The sine of n·π/2 + r − excess. Both series are base + factor·(r·P(r²) + excess). */
  static float inQuadrant(int n, float r, float excess) {
    float base = r;
    float factor = -1f;
    float p0 = 0f;
    float p1 = -S3;
    float p2 = -S5;
    float p3 = -S7;
    // The four quadrants give 0, 2, −0 and −2.
    float turn = intBitsToFloat(n << 30);
    if (turn != 0f) {
      base = 1f;
      factor = r;
      p0 = C2;
      p1 = C4;
      p2 = C6;
      p3 = C8;
    }
    float z = Underflow.square(r);
    float p = fma(fma(fma(p3, z, p2), z, p1), z, p0);
    return Sign.give(fma(factor, fma(r, p, excess), base), turn);
  }
}
