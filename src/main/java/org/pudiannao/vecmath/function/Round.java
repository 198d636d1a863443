package org.pudiannao.vecmath.function;

/** The nearest integer, halves away from zero. */
public final class Round {
  /** From here on floats are integers, so adding it rounds to the nearest one, halves to even. */
  private static final float INTEGRAL = 0x1p23f;

  private Round() {}

  public static float of(float x) {
    float a = Math.abs(x);
    if (a >= INTEGRAL) return x;
    float nearest = (a + INTEGRAL) - INTEGRAL;
    if (a - nearest == 0.5f) nearest += 1f;
    return Sign.give(nearest, x);
  }
}
