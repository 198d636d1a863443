package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** Inverse hyperbolic cosine: log(x + √(t² + 2t)) with t = x − 1, found as {@link Asinh} is. */
public final class Acosh {
  private Acosh() {}

  public static float of(float x) {
    if (Bits.isOutside(x, 1f, Asinh.HUGE)) return x < 1f ? Float.NaN : Asinh.ofHuge(x);
    float t = x - 1f;
    float twice = t + t;
    float root = (float) Math.sqrt(fma(t, t, twice));
    return Asinh.logOfSum(x, root, root, fma(t, t, fma(-root, root, twice)));
  }
}
