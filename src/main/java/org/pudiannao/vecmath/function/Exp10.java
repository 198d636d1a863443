package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** 10ˣ. With x = n·log₁₀ 2 + r and |r| ≤ log₁₀ 2 / 2, it is 2ⁿ·10ʳ. */
public final class Exp10 {
  private static final float ORDINARY = 37f;

  private static final float LOG2_10 = 0x1.a934fp1f;
  private static final float LOG10_2_FACTOR = 0x1.1decp0f;
  private static final float LOG10_2_COFACTOR = 0x1.13fee6p-2f;

  private static final float E1 = 0x1.26bb1cp1f;
  private static final float E2 = 0x1.535248p1f;
  private static final float E3 = 0x1.046fa8p1f;
  private static final float E4 = 0x1.2bdcb8p0f;
  private static final float E5 = 0x1.155d72p-1f;
  private static final float E6 = 0x1.a2e496p-3f;

  private Exp10() {}

  public static float of(float x) {
    float shifted = fma(x, LOG2_10, Scale.SHIFT);
    float r = Scale.remainder(x, shifted, LOG10_2_FACTOR, LOG10_2_COFACTOR);
    float p = fma(fma(fma(fma(fma(fma(E6, r, E5), r, E4), r, E3), r, E2), r, E1), r, 1f);
    return Bits.exceeds(x, ORDINARY) ? Scale.carefully(p, shifted) : Scale.quickly(p, shifted);
  }
}
