package org.pudiannao.vecmath.function;

/** Square root, correctly rounded. */
public final class Sqrt {
  private Sqrt() {}

  public static float of(float x) {
    return (float) Math.sqrt(x);
  }
}
