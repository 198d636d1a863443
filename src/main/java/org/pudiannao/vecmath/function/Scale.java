package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Multiplication by 2ⁿ, where n comes as the float {@code SHIFT + n}. */
final class Scale {
  /** Adding this rounds to an integer, and leaves that integer in the low bits. */
  static final float SHIFT = 0x1.8p23f;

  private Scale() {}

  /** value·2ⁿ, which must be a normal float. */
  static float quickly(float value, float shifted) {
    return intBitsToFloat(scaledBits(value, shifted));
  }

  private static int scaledBits(float value, float shifted) {
    return floatToRawIntBits(value) + (floatToRawIntBits(shifted) << Bits.EXPONENT_SHIFT);
  }

  /** value / 2ⁿ, likewise. */
  static float quicklyOver(float value, float shifted) {
    return intBitsToFloat(
        floatToRawIntBits(value) - (floatToRawIntBits(shifted) << Bits.EXPONENT_SHIFT));
  }

  /**
   * value·2ⁿ for a value near 1 and |n| up to 180, overflowing and underflowing as it should.
   * Beyond, it is 0 or ∞; NaN gives NaN.
   */
  static float carefully(float value, float shifted) {
    float n = shifted - SHIFT;
    if (Bits.exceeds(n, 180f)) return n < 0f ? 0f : n * Float.MAX_VALUE;
    float scale = n < 0f ? 0x1p-64f : 0x1p64f;
    int inRange = scaledBits(value, shifted) + Bits.ONE - floatToRawIntBits(scale);
    return Underflow.product(intBitsToFloat(inRange), scale);
  }

  /**
   * x − n·factor·cofactor, rounded once. The factor has 16 bits, so that its product with n is
   * exact, and the two stand for a constant to some 36 bits.
   */
  static float remainder(float x, float shifted, float factor, float cofactor) {
    return fma(fma(shifted, factor, -SHIFT * factor), -cofactor, x);
  }
}
