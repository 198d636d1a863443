package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/**
 * Tangent. With x = n·π/2 + r, |r| ≤ π/4 and g = r·cot r, it is r / g or −g / r, the quotient being
 * corrected for what r and g lose in rounding.
 */
public final class Tan {
  private static final float G2 = -0x1.555556p-2f;
  private static final float G4 = -0x1.6c15fap-6f;
  private static final float G6 = -0x1.158f3p-9f;
  private static final float G8 = -0x1.b47028p-13f;
  private static final float G10 = -0x1.b571e6p-16f;

  /** About the slope of g over −r, where the slope is large enough to matter. */
  private static final float SLOPE = 0.71875f;

  private Tan() {}

  public static float of(float x) {
    return Quadrant.reduce(Quadrant.TANGENT, x);
  }

  /** The tangent of (next − 1)·π/2 + r − excess. */
  static float inQuadrant(int next, float r, float excess) {
    float z = Underflow.square(r);
    float u = fma(r, fma(fma(fma(fma(G10, z, G8), z, G6), z, G4), z, G2), SLOPE * excess);
    float g = fma(r, u, 1f);
    float gLow = fma(r, u, 1f - g);
    int flip = next << 31;
    boolean even = flip < 0;
    float top = even ? r : g;
    float bottom = even ? g : r;
    float bottomLow = even ? gLow : -excess;
    // Next to a pole, the excess is up to a tenth of r.
    float inverse = -1f / (bottom + bottomLow);
    float q = top * inverse;
    float residual = fma(q, bottomLow, fma(q, bottom, top) + (even ? -excess : gLow));
    return intBitsToFloat(floatToRawIntBits(fma(residual, inverse, q)) ^ flip);
  }
}
