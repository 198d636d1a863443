package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/**
 * Hyperbolic sine. With |x| = n·ln 2 + r, it is sinh(n·ln 2)·cosh r + cosh(n·ln 2)·sinh r, whose
 * first factors are 2ⁿ⁻¹ ∓ 2⁻ⁿ⁻¹.
 */
public final class Sinh {
  private static final float S3 = 0x1.555556p-3f;
  private static final float S5 = 0x1.110ffap-7f;
  private static final float S7 = 0x1.a2538ap-13f;

  private static final float C2 = 0x1p-1f;
  private static final float C4 = 0x1.555482p-5f;
  private static final float C6 = 0x1.6dc498p-10f;

  private Sinh() {}

  public static float of(float x) {
    float a = Math.abs(x);
    return Sign.give(Bits.exceeds(a, Exp.ORDINARY) ? far(a) : near(a), x);
  }

  /** Half of the exponential, which may overflow. */
  static float far(float a) {
    float shifted = Exp.shifted(a);
    return Scale.carefully(0.5f * Exp.reduced(Exp.remainder(a, shifted)), shifted);
  }

  /** (cosh r − 1) / z, for z = r². */
  static float evenPart(float z) {
    return fma(fma(C6, z, C4), z, C2);
  }

  /** (sinh r − r) / r³, likewise, times a constant sign. */
  static float oddPart(float z, float sign) {
    return fma(fma(sign * S7, z, sign * S5), z, sign * S3);
  }

  private static float near(float a) {
    float shifted = Exp.shifted(a);
    float r = Exp.remainder(a, shifted);
    float rising = Scale.quickly(0.5f, shifted);
    float falling = Scale.quicklyOver(0.5f, shifted);
    float sum = rising + falling;
    // From n = 12 on, the falling half is too small for the sum, and joins at the end.
    float kept = sum - rising;
    float base = rising - kept;
    float line = fma(sum, r, base);
    float drop = base - line;
    float low = fma(kept - falling, 1f - r, fma(sum, r, drop));
    float z = Underflow.square(r);
    return line + fma(z, fma(base, evenPart(z), drop * oddPart(z, -1f)), low);
  }
}
