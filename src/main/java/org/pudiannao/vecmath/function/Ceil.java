package org.pudiannao.vecmath.function;

/** The least integer that is not below x. */
public final class Ceil {
  private Ceil() {}

  public static float of(float x) {
    float nearest = Rint.of(x);
    // Not nearest + 1, which would turn −1 into +0.
    return nearest < x ? -(-1f - nearest) : nearest;
  }
}
