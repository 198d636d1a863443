package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** The larger argument. A NaN counts as missing, and −0 is below +0. */
public final class Fmax {
  private Fmax() {}

  public static float of(float x, float y) {
    if (Float.isNaN(x)) return y;
    if (Float.isNaN(y)) return x;
    // Floats order as their bits do, unless both are negative: then inverting restores the order.
    int invert = (floatToRawIntBits(x) & floatToRawIntBits(y)) >> 31;
    return intBitsToFloat(
        invert ^ Math.max(floatToRawIntBits(x) ^ invert, floatToRawIntBits(y) ^ invert));
  }
}
