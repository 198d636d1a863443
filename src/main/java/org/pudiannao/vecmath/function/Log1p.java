package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** log(1 + x): {@link Log}'s series, with f = 2⁻ᵏ·x + (2⁻ᵏ − 1), which is exact. */
public final class Log1p {
  private Log1p() {}

  public static float of(float x) {
    float u = 1f + x;
    // Negating k, and 1 − 2⁻ᵏ below, keep the sign of a zero.
    int negated = (floatToRawIntBits(2 * Log.LEAST) - 1 - floatToRawIntBits(u)) & 0xff80_0000;
    float scale = intBitsToFloat(Bits.ONE + negated);
    boolean extreme = Bits.isOutside(u, Float.MIN_NORMAL, 0x1p126f);
    float f =
        extreme
            ? intBitsToFloat(floatToRawIntBits(u) + negated) - 1f
            : fma(x, scale, -(1f - scale));
    if (extreme && Binade.isSpecial(u)) return Binade.special(u);
    return fma((float) negated, -Log.LN2 * Binade.UNIT, Log.reduced(f, -2f - f));
  }
}
