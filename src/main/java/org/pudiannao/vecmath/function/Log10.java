package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Logarithm to base 10, found as {@link Log2} is. */
public final class Log10 {
  /** 2 / ln 10 is their sum. */
  private static final float SLOPE = 0x1.bcb7b2p-1f;

  private static final float SLOPE_LOW = -0x1.5b235ep-26f;

  private static final float LOG10_2 = 0x1.344136p-2f;
  private static final float LOG10_2_LOW = -0x1.ec10cp-27f;

  private static final float L3 = 0x1.287a96p-2f;
  private static final float L5 = 0x1.63932ap-3f;
  private static final float L7 = 0x1.09ad46p-3f;

  private Log10() {}

  public static float of(float x) {
    if (Binade.isIrregular(x)) {
      return Binade.isSpecial(x) ? Binade.special(x) : ofBits(Binade.subnormalBits(x));
    }
    return ofBits(floatToRawIntBits(x));
  }

  private static float ofBits(int bits) {
    int exponent = Binade.exponent(bits, Log2.LEAST);
    float m = intBitsToFloat(bits - exponent);
    float k = (float) exponent;
    float f = m - 1f;
    float s = f / (-1f - m);
    float z = s * s;
    float p = fma(f, SLOPE / 2, fma(fma(fma(-L7, z, -L5), z, -L3), z, -SLOPE_LOW));
    float rest = fma(s, p, k * (LOG10_2_LOW * Binade.UNIT));
    return fma(k, LOG10_2 * Binade.UNIT, fma(f, SLOPE / 2, rest));
  }
}
