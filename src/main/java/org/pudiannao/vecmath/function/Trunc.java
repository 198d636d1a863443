package org.pudiannao.vecmath.function;

/** The nearest integer toward zero. */
public final class Trunc {
  private Trunc() {}

  public static float of(float x) {
    return Sign.give(Floor.of(Math.abs(x)), x);
  }
}
