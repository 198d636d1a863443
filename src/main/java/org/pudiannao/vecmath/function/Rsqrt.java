package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/** 1 / √x. From a guess w with h = 1 − x·w², it is w / √(1 − h). */
public final class Rsqrt {
  /** Less half the bits of x, this is 1 / √x to within 3.5%. */
  private static final int GUESS = 0x5f37_7000;

  /** The guess keeps 12 bits, so that its square is exact. */
  private static final int SHORT = -1 << 12;

  private static final float R1 = 0x1p-1f;
  private static final float R2 = 0x1.7fff5ap-2f;
  private static final float R3 = 0x1.3fff48p-2f;
  private static final float R4 = 0x1.19a062p-2f;
  private static final float R5 = 0x1.fb3a46p-3f;

  private Rsqrt() {}

  public static float of(float x) {
    boolean extreme = Bits.isOutside(x, Float.MIN_NORMAL, 0x1p124f);
    float root = ordinary(extreme ? x * (x < 1f ? 0x1p24f : 0x1p-24f) : x);
    if (!extreme) return root;
    if (!Binade.isSpecial(x)) return root * (x < 1f ? 0x1p12f : 0x1p-12f);
    if (x == 0f) return Sign.give(Float.POSITIVE_INFINITY, x);
    return x == Float.POSITIVE_INFINITY ? 0f : Float.NaN;
  }

  private static float ordinary(float x) {
    float w = intBitsToFloat((GUESS - (floatToRawIntBits(x) >> 1)) & SHORT);
    float h = fma(w * w, -x, 1f);
    return fma(w * h, fma(fma(fma(fma(R5, h, R4), h, R3), h, R2), h, R1), w);
  }
}
