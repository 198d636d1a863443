package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** Powers of two in eighths, for exponentials that must err by little more than their rounding. */
final class Eighths {
  /** 2^(j/8) is {@code POWERS[j]·(1 + LOWS[j])}. */
  private static final float[] POWERS = {
    0x1p0f,
    0x1.172b84p0f,
    0x1.306fep0f,
    0x1.4bfdaep0f,
    0x1.6a09e6p0f,
    0x1.8ace54p0f,
    0x1.ae89fap0f,
    0x1.d5818ep0f
  };

  private static final float[] LOWS = {
    0f,
    -0x1.9c0c22p-27f,
    0x1.125002p-25f,
    -0x1.0a355p-25f,
    0x1.26055cp-26f,
    0x1.67a1cap-28f,
    -0x1.f9c304p-27f,
    -0x1.a5217cp-28f
  };

  /** The powers' bits, less the j·2²⁰ that adding n·2²⁰ brings along. */
  private static final int[] UNSCALED = new int[POWERS.length];

  static {
    for (int j = 0; j < POWERS.length; j++) UNSCALED[j] = floatToRawIntBits(POWERS[j]) - (j << 20);
  }

  private Eighths() {}

  /** The relative error of {@link #power}, to be added to the series that multiplies it. */
  static float low(int n) {
    return LOWS[n & 7];
  }

  /** 2^(n/8), which must be a normal float. Only the low 12 bits of n count. */
  static float power(int n) {
    return intBitsToFloat(UNSCALED[n & 7] + (n << 20));
  }
}
