package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static org.pudiannao.numeric.Fma.fma;

/**
 * The angle of the point (x, y). With u ≤ v being |x| and |y| in order, it is a multiple of π/4,
 * plus or minus the arc tangent of u / v or of (u − v) / (u + v), whichever is within ½.
 */
public final class Atan2 {
  /** Times {@link Pi#HALF_COFACTOR} this is π/4. Its multiples up to four are exact. */
  private static final float OCTANT = Pi.HALF_FACTOR / 2;

  private static final float A3 = -0x1.555512p-2f;
  private static final float A5 = 0x1.997b1ep-3f;
  private static final float A7 = -0x1.224ba2p-3f;
  private static final float A9 = 0x1.a01416p-4f;
  private static final float A11 = -0x1.a43b3p-5f;

  private Atan2() {}

  public static float of(float y, float x) {
    float small = Bits.least(Math.abs(x), Math.abs(y));
    float large = Bits.most(Math.abs(x), Math.abs(y));
    float u = small;
    float v = large;
    if (small < 0x1p-100f || floatToRawIntBits(large) > floatToRawIntBits(0x1p125f)) {
      float scale = large < 0x1p60f ? 0x1p60f : 0.125f;
      u = Underflow.product(small, scale);
      v = Underflow.product(large, scale);
      if (large == 0f || large == Float.POSITIVE_INFINITY) {
        u = small == Float.POSITIVE_INFINITY ? 1f : 0f;
        v = 1f;
      }
    }
    boolean diagonal = v < u + u;
    float top = u - (diagonal ? v : 0f);
    float rest = diagonal ? u : 0f;
    float bottom = v + rest;
    // t + low is minus the quotient. Dividing only 1 keeps underflow out of the divider.
    float inverse = -1f / bottom;
    float t = Underflow.product(top, inverse);
    float low = Underflow.product(fma(t, (v - bottom) + rest, fma(t, bottom, top)), inverse);
    float z = Underflow.square(t);
    float p = fma(fma(fma(fma(A11, z, A9), z, A7), z, A5), z, A3);
    // The slope of the arc tangent is about 1 − z.
    float angle = t + fma(z, fma(t, p, -low), low);
    float axis = floatToRawIntBits(x) < 0 ? 4 * OCTANT : 0f;
    float octants =
        (Math.abs(x) < Math.abs(y) ? 2 * OCTANT - axis : axis) - (diagonal ? OCTANT : 0f);
    return Math.copySign(fma(octants, Pi.HALF_COFACTOR, angle), y);
  }
}
