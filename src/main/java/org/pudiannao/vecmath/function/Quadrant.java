package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static org.pudiannao.numeric.Fma.fma;

/** Writes x as n·π/2 + r with |r| ≤ π/4, for the sine, cosine or tangent. */
final class Quadrant {
  static final int SINE = 0;
  static final int COSINE = 1;
  static final int TANGENT = 2;

  /** Up to here n has 12 bits, and three floats hold enough of π/2. */
  private static final float HUGE = 6400f;

  private static final float TWO_OVER_PI = 0x1.45f306p-1f;

  /** π/2 is their sum. With no negative term, −0 stays −0. */
  private static final float HALF_PI_HIGH = 0x1.921fb4p0f;

  private static final float HALF_PI_MIDDLE = 0x1.444p-24f;
  private static final float HALF_PI_LOW = 0x1.68c234p-39f;

  /** The binary expansion of 2/π, starting with the 32 zeros before its point. */
  private static final int[] TWO_OVER_PI_BITS = {
    0, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab
  };

  private Quadrant() {}

  static float reduce(int function, float x) {
    if (Bits.exceeds(x, HUGE)) {
      float y = ofHuge(function, Math.abs(x));
      return function == COSINE ? y : Sign.give(y, x);
    }
    float shift = Scale.SHIFT + offset(function);
    float shifted = fma(x, TWO_OVER_PI, shift);
    float n = shifted - shift;
    float exact = fma(n, -HALF_PI_HIGH, x);
    float r = fma(n, -HALF_PI_MIDDLE, exact);
    float excess = fma(n, HALF_PI_LOW, fma(n, HALF_PI_MIDDLE, r - exact));
    return finish(function, floatToRawIntBits(shifted), r, excess);
  }

  /**
   * Payne and Hanek's reduction: of 2/π, only 87 bits chosen by the exponent affect a·2/π modulo 4.
   * The product is counted in units of 2⁻³⁰, so that int overflow drops the whole turns.
   */
  private static float ofHuge(int function, float a) {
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
    return finish(function, n + offset(function), r, fma(a, 0f, fma(y, -high, r) - low));
  }

  /** The 32 bits of 2/π that begin {@code word} words after bit {@code start}. */
  private static int window(int start, int word) {
    int first = TWO_OVER_PI_BITS[((start >>> 5) + word) & 7];
    int next = TWO_OVER_PI_BITS[((start >>> 5) + (word + 1)) & 7];
    return (first << start) | (next >>> 1 >>> ~start);
  }

  /** The cosine is the sine of the next quadrant, and {@link Tan} counts from there too. */
  private static int offset(int function) {
    return function == SINE ? 0 : 1;
  }

  /** The reduced argument is {@code r - excess}. */
  private static float finish(int function, int n, float r, float excess) {
    return function == TANGENT ? Tan.inQuadrant(n, r, excess) : Sin.inQuadrant(n, r, excess);
  }
}
