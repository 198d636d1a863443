package org.pudiannao.vecmath.function;

/** The positive part. NaN stays NaN, and −0 gives +0. */
public final class Relu {
  private Relu() {}

  public static float of(float x) {
    return Math.max(x, 0f);
  }
}
