package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;

/** How the logarithms split x into 2ᵏ·m, and what they do where that cannot be done. */
final class Binade {
  /** An {@link #exponent} counts k in these units. */
  static final float UNIT = 0x1p-23f;

  private Binade() {}

  /** k·2²³, such that m lies between {@code least} and twice that; m's bits are the rest. */
  static int exponent(int bits, float least) {
    return (bits - floatToRawIntBits(least)) & (-1 << Bits.EXPONENT_SHIFT);
  }

  /** Whether x is anything but a positive normal float. */
  static boolean isIrregular(float x) {
    return Bits.isOutside(x, Float.MIN_NORMAL, Float.MAX_VALUE);
  }

  /** Whether an irregular x is anything but a positive subnormal. */
  static boolean isSpecial(float x) {
    return Bits.isOutside(x, Float.MIN_VALUE, Float.MAX_VALUE);
  }

  /** The bits that a subnormal would have if exponent fields went below 1. */
  static int subnormalBits(float x) {
    return floatToRawIntBits((float) floatToRawIntBits(x)) - (149 << Bits.EXPONENT_SHIFT);
  }

  /** The logarithm of a zero, a negative number, ∞ or NaN. */
  static float special(float x) {
    return x == 0f ? Float.NEGATIVE_INFINITY : x < 0f ? Float.NaN : x;
  }
}
