package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** 2ˣ. With x = n + r and |r| ≤ ½, it is 2ⁿ·2ʳ. */
public final class Exp2 {
  private static final float ORDINARY = 125f;

  private static final float E1 = 0x1.62e43p-1f;
  private static final float E2 = 0x1.ebfbd8p-3f;
  private static final float E3 = 0x1.c6af76p-5f;
  private static final float E4 = 0x1.3b30ap-7f;
  private static final float E5 = 0x1.5f0b82p-10f;
  private static final float E6 = 0x1.3fa206p-13f;

  private Exp2() {}

  public static float of(float x) {
    float shifted = x + Scale.SHIFT;
    float p = reduced(x - (shifted - Scale.SHIFT));
    return Bits.exceeds(x, ORDINARY) ? Scale.carefully(p, shifted) : Scale.quickly(p, shifted);
  }

  /** 2ʳ. */
  static float reduced(float r) {
    return fma(fma(fma(fma(fma(fma(E6, r, E5), r, E4), r, E3), r, E2), r, E1), r, 1f);
  }
}
