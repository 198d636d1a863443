package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Cube root. From a guess y with h = (x − y³) / x, it is y / ∛(1 − h). */
public final class Cbrt {
  /**
   * Plus a third of the bits of x, this rounds to the top half of −∛x, within 3.6%. Those eight
   * significant bits have an exact cube.
   */
  private static final float GUESS = Scale.SHIFT + 0xaa51;

  private static final float R1 = 0x1.555556p-2f;
  private static final float R2 = 0x1.c718fcp-3f;
  private static final float R3 = 0x1.61f44ap-3f;
  private static final float R4 = 0x1.2ab5e8p-3f;
  private static final float R5 = 0x1.03af6ap-3f;

  private Cbrt() {}

  public static float of(float x) {
    float a = Math.abs(x);
    // Smaller numbers, zero too, would leave a subnormal remainder, which stalls the divider.
    boolean extreme = Bits.isOutside(a, 0x1p-102f, Float.MAX_VALUE);
    float root = negatedRoot(extreme ? fma(a, 0x1p72f, 0x1p-102f) : a);
    if (extreme) root = Binade.isSpecial(a) ? x : root * 0x1p-24f;
    return intBitsToFloat(floatToRawIntBits(root) & (floatToRawIntBits(x) | Integer.MAX_VALUE));
  }

  /** −∛a: that sign saves negating the guess. */
  private static float negatedRoot(float a) {
    float top = fma((float) floatToRawIntBits(a), 0x1p-16f / 3, GUESS);
    float y = intBitsToFloat(floatToRawIntBits(top) << 16);
    float h = fma(y, y * y, a) / a;
    return fma(y * h, fma(fma(fma(fma(R5, h, R4), h, R3), h, R2), h, R1), y);
  }
}
