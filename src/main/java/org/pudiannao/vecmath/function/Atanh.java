package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** Inverse hyperbolic tangent: ½·log((1 + |x|) / (1 − |x|)), carrying what each step loses. */
public final class Atanh {
  private Atanh() {}

  public static float of(float x) {
    float a = Math.abs(x);
    if (Bits.exceeds(a, 0x1.fffffep-1f)) return a == 1f ? x * Float.POSITIVE_INFINITY : Float.NaN;
    if (a < Asinh.TINY) return x;
    float more = 1f + a;
    float less = 1f - a;
    float q = more / less;
    float residual = fma(q, (less - 1f) + a, fma(-q, less, more) + ((1f - more) + a));
    return Log.plus(q, residual / more) * Sign.give(0.5f, x);
  }
}
