package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** The error function. Below 1, x + x·P(x²); beyond, 1 − 2^Q(|x| − 1). */
public final class Erf {
  /** From here on the result rounds to 1. */
  private static final float SATURATED = 3.95f;

  private static final float S1 = 0x1.06eba8p-3f;
  private static final float S3 = -0x1.81273ep-2f;
  private static final float S5 = 0x1.ce2cf2p-4f;
  private static final float S7 = -0x1.b7f88cp-6f;
  private static final float S9 = 0x1.540172p-8f;
  private static final float S11 = -0x1.a3d812p-11f;
  private static final float S13 = 0x1.4917a4p-14f;

  private static final float L0 = -0x1.558eaep1f;
  private static final float L1 = -0x1.e75304p1f;
  private static final float L2 = -0x1.37670ap0f;
  private static final float L3 = -0x1.e81c4cp-5f;
  private static final float L4 = 0x1.bce69cp-7f;
  private static final float L5 = -0x1.e23aap-10f;
  private static final float L6 = -0x1.497f4p-13f;
  private static final float L7 = 0x1.6010acp-14f;

  private Erf() {}

  public static float of(float x) {
    float a = Math.abs(x);
    return a >= 1f ? Sign.give(nearOne(a), x) : nearZero(x);
  }

  private static float nearZero(float x) {
    float z = x * x;
    float p = fma(fma(fma(fma(fma(S13, z, S11), z, S9), z, S7), z, S5), z, S3);
    return fma(x, fma(p, z, S1), x);
  }

  private static float nearOne(float a) {
    float t = Bits.least(a, SATURATED) - 1f;
    float p = fma(fma(fma(fma(fma(L7, t, L6), t, L5), t, L4), t, L3), t, L2);
    float log = fma(fma(p, t, L1), t, L0);
    float shifted = log + Scale.SHIFT;
    return 1f - Scale.quickly(Exp2.reduced(log - (shifted - Scale.SHIFT)), shifted);
  }
}
