package org.pudiannao.vecmath.function;

/** The nearest integer, halves away from zero. */
public final class Round {
  private Round() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float nearest = Rint.of(a);
    return Sign.give(a - nearest == 0.5f ? nearest + 1f : nearest, x);
  }
}
