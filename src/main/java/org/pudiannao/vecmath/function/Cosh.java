package org.pudiannao.vecmath.function;

/** Hyperbolic cosine, found as {@link Sinh} is. */
public final class Cosh {
  private Cosh() {}

  public static float of(float x) {
    return Sinh.halfSum(Math.abs(x), true);
  }
}
