package org.pudiannao.vecmath.function;

/** The nearest integer, halves to even. */
public final class Rint {
  /** From here on floats are integers, so adding it rounds to the nearest one. */
  private static final float INTEGRAL = 0x1p23f;

  private Rint() {}

  public static float of(float x) {
    return Sign.give(ofMagnitude(Math.abs(x)), x);
  }

  static float ofMagnitude(float a) {
    return a < INTEGRAL ? (a + INTEGRAL) - INTEGRAL : a;
  }
}
