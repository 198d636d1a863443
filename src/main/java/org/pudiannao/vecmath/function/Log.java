package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/**
 * Natural logarithm. With x = 2ᵏ·(1 + f) and s = −f / (2 + f), it is k·ln 2 − 2s − s³·L(s²), where
 * −2s = f + s·f. That sign of s saves negating it.
 */
public final class Log {
  /** 1 + f lies between this and twice this. */
  static final float LEAST = 0.75f;

  static final float LN2 = 0x1.62e43p-1f;

  private static final float L3 = 0x1.5555b4p-1f;
  private static final float L5 = 0x1.992accp-2f;
  private static final float L7 = 0x1.36e836p-2f;

  private Log() {}

  public static float of(float x) {
    if (Binade.isIrregular(x)) {
      return Binade.isSpecial(x) ? Binade.special(x) : ofBits(Binade.subnormalBits(x));
    }
    return ofBits(floatToRawIntBits(x));
  }

  /** The logarithm of the float with these bits, whose exponent may be out of range. */
  static float ofBits(int bits) {
    int exponent = Binade.exponent(bits, LEAST);
    float m = intBitsToFloat(bits - exponent);
    return fma((float) exponent, LN2 * Binade.UNIT, reduced(m - 1f, -1f - m));
  }

  /** log(1 + f), given −2 − f too. */
  static float reduced(float f, float divisor) {
    float s = f / divisor;
    float z = Underflow.square(s);
    return fma(s, fma(z, polynomial(z), f), f);
  }

  /** log x + low, for a normal x and a low part of a few ULPs of 1. */
  static float plus(float x, float low) {
    int exponent = Binade.exponent(floatToRawIntBits(x), LEAST);
    float m = intBitsToFloat(floatToRawIntBits(x) - exponent);
    float f = m - 1f;
    float s = f / (-1f - m);
    float z = s * s;
    float lost = lost(f, s);
    float rest = fma(s, fma(z, polynomial(z), lost), lost + low);
    return fma((float) exponent, LN2 * Binade.UNIT, fma(s, -2f, rest));
  }

  /** What rounding s took from −2s is (1 + s) times this. */
  private static float lost(float f, float s) {
    return fma(s, f, fma(s, 2f, f));
  }

  private static float polynomial(float z) {
    return fma(fma(-L7, z, -L5), z, -L3);
  }
}
