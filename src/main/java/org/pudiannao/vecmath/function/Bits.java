package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** Tests on a float's bits, which order as its magnitude does and take fewer instructions. */
final class Bits {
  static final int ONE = 0x3f80_0000;
  static final int EXPONENT_SHIFT = 23;

  private Bits() {}

  /** Whether x is NaN, or |x| is over the limit. */
  static boolean exceeds(float x, float limit) {
    return floatToRawIntBits(Math.abs(x)) > floatToRawIntBits(limit);
  }

  /** Whether x is NaN, or not between two positive bounds: one unsigned comparison. */
  static boolean isOutside(float x, float least, float most) {
    int offset = Integer.MIN_VALUE - floatToRawIntBits(least);
    return floatToRawIntBits(x) + offset > floatToRawIntBits(most) + offset;
  }

  /** The smaller of two floats whose signs are clear; NaN counts as largest. */
  static float least(float a, float b) {
    return intBitsToFloat(Math.min(floatToRawIntBits(a), floatToRawIntBits(b)));
  }

  /** Likewise the larger. */
  static float most(float a, float b) {
    return intBitsToFloat(Math.max(floatToRawIntBits(a), floatToRawIntBits(b)));
  }
}
