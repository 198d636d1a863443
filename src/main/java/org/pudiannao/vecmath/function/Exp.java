package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** eˣ. With x = n·ln 2 + r and |r| ≤ ln 2 / 2, it is 2ⁿ·eʳ. */
public final class Exp {
  /** Up to here 2ⁿ·eʳ is a normal float. */
  static final float ORDINARY = 86f;

  static final float LOG2_E = 0x1.715476p0f;
  private static final float LN2_FACTOR = 0x1.1ae4p0f;
  private static final float LN2_COFACTOR = 0x1.412816p-1f;

  private static final float E2 = 0x1.fffffap-2f;
  private static final float E3 = 0x1.555492p-3f;
  private static final float E4 = 0x1.555a26p-5f;
  private static final float E5 = 0x1.123988p-7f;
  private static final float E6 = 0x1.694cd2p-10f;

  private Exp() {}

  public static float of(float x) {
    float shifted = shifted(x);
    float p = reduced(remainder(x, shifted));
    return Bits.exceeds(x, ORDINARY) ? Scale.carefully(p, shifted) : Scale.quickly(p, shifted);
  }

  /** n, as {@link Scale} takes it. */
  static float shifted(float x) {
    return fma(x, LOG2_E, Scale.SHIFT);
  }

  static float remainder(float x, float shifted) {
    return Scale.remainder(x, shifted, LN2_FACTOR, LN2_COFACTOR);
  }

  /** eʳ. */
  static float reduced(float r) {
    return fma(slope(r), r, 1f);
  }

  /** (eʳ − 1) / r. */
  static float slope(float r) {
    return fma(fma(fma(fma(fma(E6, r, E5), r, E4), r, E3), r, E2), r, 1f);
  }
}
