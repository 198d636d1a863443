package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static java.lang.Math.fma;

/** Sine. With |x| = n·π/2 + r and |r| ≤ π/4, it is ±sin r or ±cos r. */
public final class Sin {
  /** Up to here n has 12 bits, and three floats hold enough of π/2. */
  private static final float HUGE = 6400f;

  /** Adding this rounds to an integer, and leaves that integer in the low bits. */
  private static final float SHIFT = 0x1.8p23f;

  private static final float TWO_OVER_PI = 0x1.45f306p-1f;
  private static final float HALF_PI_MIDDLE = -0x1.778p-25f;
  private static final float HALF_PI_LOW = 0x1.68c234p-39f;

  /** The binary expansion of 2/π, starting with the 32 zeros before its point. */
  private static final int[] TWO_OVER_PI_BITS = {
    0, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab
  };

  private static final float S3 = -0x1.555546p-3f;
  private static final float S5 = 0x1.110778p-7f;
  private static final float S7 = -0x1.9953ep-13f;
  private static final float C2 = -0x1p-1f;
  private static final float C4 = 0x1.55554ap-5f;
  private static final float C6 = -0x1.6c0c2ap-10f;
  private static final float C8 = 0x1.99e902p-16f;

  private Sin() {}

  public static float of(float x) {
    float a = Math.abs(x);
    if (floatToRawIntBits(a) > floatToRawIntBits(HUGE)) return ofHuge(x, a);
    float shifted = fma(a, TWO_OVER_PI, SHIFT);
    float n = shifted - SHIFT;
    float exact = fma(n, -Pi.HALF_HIGH, a);
    float r = fma(n, -HALF_PI_MIDDLE, exact);
    float rLow = fma(n, -HALF_PI_LOW, fma(n, -HALF_PI_MIDDLE, exact - r));
    return inQuadrant(x, floatToRawIntBits(shifted), r, rLow);
  }

  /**
   * Payne and Hanek's reduction: of 2/π, only 87 bits chosen by the exponent affect a·2/π modulo 4.
   * The product is counted in units of 2⁻³⁰, so that int overflow drops the whole turns.
   */
  private static float ofHuge(float x, float a) {
    // NaN goes the way of infinity, so that no branch depends on its payload.
    int bits = Math.min(floatToRawIntBits(a), floatToRawIntBits(Float.POSITIVE_INFINITY));
    int significand = (bits & 0x7f_ffff) | 0x80_0000;
    int start = (bits >>> 23) - 120;
    int second = window(start, 1);
    float m = significand * 0x1p-24f;
    float middle = (float) (second >>> 8);
    float last = (float) (((second << 24) | (window(start, 2) >>> 8)) >>> 1) * 0x1p-31f;

    int carry = (int) (m * middle);
    int units = significand * window(start, 0) + carry;
    float fraction = fma(m, middle, -(float) carry);
    float tail = m * last;

    int n = (units + (1 << 29)) >>> 30;
    int rest = units - (n << 30);
    int coarse = (rest + 128) & -256;
    float y = (float) rest + (fraction + tail);
    float yLow = ((((float) coarse - y) + (float) (rest - coarse)) + fraction) + tail;

    float high = Pi.HALF_HIGH * 0x1p-30f;
    float low = fma(y, Pi.HALF_LOW * 0x1p-30f, yLow * high);
    float r = fma(y, high, low);
    // The product with zero turns an infinite argument into NaN.
    return inQuadrant(x, n, r, fma(a, 0f, fma(y, high, -r) + low));
  }

  /** The 32 bits of 2/π that begin {@code word} words after bit {@code start}. */
  private static int window(int start, int word) {
    int first = TWO_OVER_PI_BITS[((start >>> 5) + word) & 7];
    int next = TWO_OVER_PI_BITS[((start >>> 5) + (word + 1)) & 7];
    return (first << start) | (next >>> 1 >>> ~start);
  }

  /** The sine of n·π/2 + r + rLow, negated if x is negative. */
  private static float inQuadrant(float x, int n, float r, float rLow) {
    float z = r * r;
    float y;
    if ((n & 1) == 0) {
      y = r + fma(z * r, fma(fma(S7, z, S5), z, S3), rLow);
    } else {
      y = fma(fma(r, r, (r + r) * rLow), fma(fma(fma(C8, z, C6), z, C4), z, C2), 1f);
    }
    int sign = (floatToRawIntBits(x) ^ (n << 30)) & Integer.MIN_VALUE;
    return intBitsToFloat(floatToRawIntBits(y) ^ sign);
  }
}
