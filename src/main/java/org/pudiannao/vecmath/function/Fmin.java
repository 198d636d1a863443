package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** The smaller argument. A NaN counts as missing, and −0 is below +0. */
public final class Fmin {
  private Fmin() {}

  public static float of(float x, float y) {
    // Equal floats differ at most in the sign of zero.
    if (x == y) return intBitsToFloat(floatToRawIntBits(x) | floatToRawIntBits(y));
    if (y < x || Float.isNaN(x)) return y;
    return x;
  }
}
