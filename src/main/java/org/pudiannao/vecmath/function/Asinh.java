package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static org.pudiannao.numeric.Fma.fma;

/** Inverse hyperbolic sine: log(|x| + √(x² + 1)), carrying what the root and the sum lose. */
public final class Asinh {
  /** Below this the result rounds to x. */
  static final float TINY = 0x1p-12f;

  /** From here on x² would overflow, and the result is log 2|x|. */
  static final float HUGE = 0x1p60f;

  private Asinh() {}

  public static float of(float x) {
    float a = Math.abs(x);
    if (Bits.exceeds(a, HUGE)) return Sign.give(ofHuge(a), x);
    if (a < TINY) return x;
    float root = (float) Math.sqrt(fma(a, a, 1f));
    return Sign.give(logOfSum(root, a, root, fma(a, a, fma(-root, root, 1f))), x);
  }

  /** log 2a. */
  static float ofHuge(float a) {
    if (Binade.isSpecial(a)) return Binade.special(a);
    return Log.ofBits(floatToRawIntBits(a) + (1 << Bits.EXPONENT_SHIFT));
  }

  /** log(large + small), one of which is a root whose square falls short by {@code residual}. */
  static float logOfSum(float large, float small, float root, float residual) {
    float sum = large + small;
    float lost = (large - sum) + small;
    // The last term only keeps 0 / 0 away.
    float low = fma(residual, 0.5f, lost * root) / fma(root, sum, Float.MIN_NORMAL);
    return Log.plus(sum, low);
  }
}
