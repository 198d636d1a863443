package org.pudiannao.vecmath.function;

/** The largest integer that is not above x. */
public final class Floor {
  private Floor() {}

  public static float of(float x) {
    float nearest = Rint.of(x);
    return nearest > x ? nearest - 1f : nearest;
  }
}
