package org.pudiannao.vecmath.function;

/** The nearest integer toward zero. */
public final class Trunc {
  private Trunc() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float nearest = Rint.ofMagnitude(a);
    return Sign.give(nearest > a ? nearest - 1f : nearest, x);
  }
}
