package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** Logarithm to base 2: {@link Log}'s series, in which f / ln 2 is rounded only with the sum. */
public final class Log2 {
  /** 1 + f lies between this, √½, and twice this. */
  static final float LEAST = 0x1.6a09e6p-1f;

  /** 2 / ln 2 is their sum. */
  static final float SLOPE = 0x1.715476p1f;

  static final float SLOPE_LOW = 0x1.4ae0cp-25f;

  private static final float L3 = 0x1.ec70d2p-1f;
  private static final float L5 = 0x1.274ca2p-1f;
  private static final float L7 = 0x1.b93e2ep-2f;

  private Log2() {}

  public static float of(float x) {
    if (Binade.isIrregular(x)) {
      return Binade.isSpecial(x) ? Binade.special(x) : ofBits(Binade.subnormalBits(x));
    }
    return ofBits(floatToRawIntBits(x));
  }

  private static float ofBits(int bits) {
    int exponent = Binade.exponent(bits, LEAST);
    float m = intBitsToFloat(bits - exponent);
    float f = m - 1f;
    float s = f / (-1f - m);
    float z = s * s;
    float p = fma(f, SLOPE / 2, fma(fma(fma(-L7, z, -L5), z, -L3), z, -SLOPE_LOW));
    return fma((float) exponent, Binade.UNIT, fma(f, SLOPE / 2, s * p));
  }
}
