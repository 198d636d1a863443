package org.pudiannao.vecmath.function;

/** The least integer that is not below x. */
public final class Ceil {
  private Ceil() {}

  public static float of(float x) {
    return (float) Math.ceil(x);
  }
}
