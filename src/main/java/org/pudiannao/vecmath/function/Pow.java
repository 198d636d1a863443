package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.numeric.Fma.fma;

/**
 * xʸ, as 2^(y·log₂ x), with the logarithm in two floats to some 33 bits. With c being x rounded to
 * four bits and s = (c − x) / (c + x), that is log₂ c − log₂((1 + s) / (1 − s)).
 */
public final class Pow {
  /** Adding this rounds to eighths, and leaves their number in the low bits. */
  private static final float SHIFT = Scale.SHIFT / 8;

  /** The bits of c count its exponent and its eighths j: log₂ c exceeds that by these two. */
  private static final float[] EXCESS = {
    0f, 0x1.7p-5f, 0x1.26ap-4f, 0x1.59dp-4f, 0x1.5cp-4f, 0x1.35p-4f, 0x1.d5ep-5f, 0x1.054p-5f
  };

  private static final float[] EXCESS_LOW = {
    0f,
    0x1.a39fbep-19f,
    -0x1.ed0cbap-20f,
    0x1.3e032ep-18f,
    0x1.a39fbep-20f,
    0x1.1c8f12p-22f,
    -0x1.80abfcp-19f,
    -0x1.25b3eep-22f
  };

  private static final float L3 = 0x1.ec7098p-1f;
  private static final float L5 = 0x1.27bf94p-1f;

  private static final float E1 = 0x1.62e42cp-1f;
  private static final float E2 = 0x1.ebfbe8p-3f;
  private static final float E3 = 0x1.c6eb6p-5f;
  private static final float E4 = 0x1.3b1ab6p-7f;

  private Pow() {}

  public static float of(float x, float y) {
    // a is x in range for the quotient and its remainder, scaled by the float with the bits "one".
    boolean irregular = Bits.isOutside(x, 0x1p-60f, 0x1p126f);
    float a = x;
    int one = Bits.ONE;
    if (irregular) {
      boolean small = Math.abs(x) < 0x1p-10f;
      a = Underflow.product(Math.abs(x), small ? 0x1p90f : 0x1p-10f);
      one = floatToRawIntBits(small ? 0x1p90f : 0x1p-10f);
    }

    int rounded = (floatToRawIntBits(a) + (1 << 19)) & (-1 << 20);
    int j = (rounded >> 20) & 7;
    float c = intBitsToFloat(rounded);
    float f = c - a;
    float s = f / (c + a);
    float lost = fma(s, f, fma(s, -2f * c, f));
    float z = s * s;

    // high + low is the logarithm; whole is exact.
    float whole = fma((float) (rounded - one), Binade.UNIT, EXCESS[j]);
    float high = fma(s, -Log2.SLOPE, whole);
    float series = fma(s, fma(fma(-L5, z, -L3), z, -Log2.SLOPE_LOW), EXCESS_LOW[j]);
    float low = series + fma(lost, -Log2.SLOPE / (c + a), fma(s, -Log2.SLOPE, whole - high));

    // The power is 2^(r − n), where n is in eighths.
    float shifted = fma(y, high, SHIFT);
    float n = SHIFT - shifted;
    float r = fma(y, low, fma(y, high, n));
    int eighths = floatToRawIntBits(shifted);
    float q = fma(fma(fma(fma(E4, r, E3), r, E2), r, E1), r, Eighths.low(eighths));
    if (irregular || Bits.exceeds(n, 125f)) return withSign(x, y, extreme(x, y, n, eighths, q));
    float power = Eighths.power(eighths);
    return fma(power, q, power);
  }

  /** |x|ʸ, about 2⁻ⁿ, where it may overflow or underflow, or an argument be special. */
  private static float extreme(float x, float y, float n, int eighths, float q) {
    float a = Math.abs(x);
    if (a == 1f || y == 0f) return 1f;
    if (Bits.exceeds(n, 160f)) {
      float growth = (a - 1f) * Sign.give(Float.POSITIVE_INFINITY, y);
      return Float.isNaN(y) ? y : growth < 0f ? 0f : growth;
    }
    float power = Eighths.power(eighths + (n > 0f ? 8 * 64 : -8 * 64));
    return Underflow.product(fma(power, q, power), n > 0f ? 0x1p-64f : 0x1p64f);
  }

  /** A negative x, if finite, takes only whole powers; the odd ones keep its sign. */
  private static float withSign(float x, float y, float magnitude) {
    float half = Math.abs(Underflow.product(y, 0.5f));
    if (Math.abs(half - Rint.of(half)) == 0.5f) return Sign.give(magnitude, x);
    boolean whole = Rint.of(Math.abs(y)) == Math.abs(y);
    return !whole && x < 0f && x > Float.NEGATIVE_INFINITY ? Float.NaN : magnitude;
  }
}
