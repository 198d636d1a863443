package org.pudiannao.vecmath.function;

/** Cosine: the sine, a quadrant further on. */
public final class Cos {
  private Cos() {}

  public static float of(float x) {
    return Quadrant.reduce(Quadrant.COSINE, x);
  }
}
