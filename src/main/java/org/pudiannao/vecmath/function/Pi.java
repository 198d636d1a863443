package org.pudiannao.vecmath.function;

/** π to more than a float's precision. */
final class Pi {
  /** π/2 is {@code HALF_HIGH + HALF_LOW}. */
  static final float HALF_HIGH = 0x1.921fb6p0f;

  static final float HALF_LOW = -0x1.777a5cp-25f;

  /** π/2 is also their product: one fma adds a multiple of it, rounding once. */
  static final float HALF_FACTOR = 0x1.001d0cp0f;

  static final float HALF_COFACTOR = 0x1.91f21ap0f;

  private Pi() {}
}
