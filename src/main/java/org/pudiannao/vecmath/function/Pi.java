package org.pudiannao.vecmath.function;

/** π to more than a float's precision. */
final class Pi {
  /** π/2 is {@code HALF_HIGH + HALF_LOW}. */
  static final float HALF_HIGH = 0x1.921fb6p0f;

  static final float HALF_LOW = -0x1.777a5cp-25f;

  private Pi() {}
}
