package org.pudiannao.vecmath.function;

/** The largest integer that is not above x. */
public final class Floor {
  private Floor() {}

  public static float of(float x) {
    return (float) Math.floor(x);
  }
}
