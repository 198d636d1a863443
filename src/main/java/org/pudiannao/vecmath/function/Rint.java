package org.pudiannao.vecmath.function;

/** The nearest integer, halves to even. */
public final class Rint {
  private Rint() {}

  public static float of(float x) {
    return (float) Math.rint(x);
  }
}
