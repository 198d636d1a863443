package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/**
 * Hyperbolic sine. With |x| = n·ln 2 + r, it is sinh(n·ln 2)·cosh r + cosh(n·ln 2)·sinh r, whose
 * first factors are 2ⁿ⁻¹ ∓ 2⁻ⁿ⁻¹.
 */
public final class Sinh {
  private static final float S3 = 0x1.555556p-3f;
  private static final float S5 = 0x1.110fe2p-7f;
  private static final float S7 = 0x1.a28f3ep-13f;

  private static final float C2 = 0x1p-1f;
  private static final float C4 = 0x1.5554e4p-5f;
  private static final float C6 = 0x1.6d5152p-10f;

  private Sinh() {}

  public static float of(float x) {
    return Sign.give(halfSum(Math.abs(x), false), x);
  }

  /** cosh a if {@code even}, or else sinh a. */
  static float halfSum(float a, boolean even) {
    float shifted = Exp.shifted(a);
    float r = Exp.remainder(a, shifted);
    if (Bits.exceeds(a, Exp.ORDINARY)) return Scale.carefully(0.5f * Exp.reduced(r), shifted);
    float rising = Scale.quickly(0.5f, shifted);
    float falling = Scale.quicklyOver(0.5f, shifted);
    float sum = rising + falling;
    // From n = 12 on, the falling half is too small for the sum, and joins at the end.
    float kept = sum - rising;
    float left = even ? falling - kept : kept - falling;
    float base = even ? sum : rising - kept;
    float slope = even ? rising - kept : sum;

    float line = fma(slope, r, base);
    float drop = base - line;
    float low = fma(left, 1f - r, fma(slope, r, drop));
    float z = Underflow.square(r);
    float curve = fma(base, fma(fma(C6, z, C4), z, C2), drop * fma(fma(-S7, z, -S5), z, -S3));
    return line + fma(z, curve, low);
  }
}
