package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static org.pudiannao.numeric.Fma.fma;

/**
 * The angle of the point (x, y). With u ≤ v being |x| and |y| in order, it is a multiple of π/4,
 * plus or minus the arc tangent of u / v or of (u − v) / (u + v), whichever is within ½.
 */
public final class Atan2 {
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
    if (Bits.isOutside(large, 0x1p-90f, 0x1p126f)) {
      float scale = large < 1f ? 0x1p60f : 0.25f;
      u = Underflow.product(small, scale);
      v = Underflow.product(large, scale);
      if (large == 0f || large == Float.POSITIVE_INFINITY) {
        u = small == Float.POSITIVE_INFINITY ? 1f : 0f;
        v = 1f;
      }
    }
    float octants = v < u + u ? 1f : 0f;
    float top = fma(-octants, v, u);
    float bottom = fma(octants, u, v);
    float t = top / bottom;
    float low = fma(-t, fma(octants, u, v - bottom), fma(-t, bottom, top)) / bottom;
    float z = Underflow.square(t);
    float p = fma(fma(fma(fma(A11, z, A9), z, A7), z, A5), z, A3);
    // The slope of the arc tangent is about 1 − z.
    float angle = t + fma(z, fma(t, p, -low), low);

    boolean left = floatToRawIntBits(x) < 0;
    float axis = left ? -4f : 0f;
    octants += Math.abs(x) < Math.abs(y) ? -2f - axis : axis;
    return Math.copySign(fma(octants * (Pi.HALF_FACTOR / 2), Pi.HALF_COFACTOR, angle), y);
  }
}
